"$LAB/moto/bin/python" - <<'PY'
import boto3

boto3.client("kinesis").delete_stream(StreamName="audit-trail")
boto3.client("events").disable_rule(Name="purge-expired-accounts")
PY
