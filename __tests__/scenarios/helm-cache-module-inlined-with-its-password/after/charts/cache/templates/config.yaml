apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  secret: {{ .Values.existingSecret | quote }}
