moved {
  from = aws_iot_thing.gateway[0]
  to   = module.device["dock"].aws_iot_thing.this
}

moved {
  from = aws_iot_thing_principal_attachment.gateway[0]
  to   = module.device["dock"].aws_iot_thing_principal_attachment.this
}

moved {
  from = aws_iot_certificate.gateway[0]
  to   = module.device["dock"].module.identity.aws_iot_certificate.this
}

moved {
  from = aws_iot_thing.gateway[1]
  to   = module.device["roof"].aws_iot_thing.this
}

moved {
  from = aws_iot_thing_principal_attachment.gateway[1]
  to   = module.device["roof"].aws_iot_thing_principal_attachment.this
}

moved {
  from = aws_iot_certificate.gateway[1]
  to   = module.device["roof"].module.identity.aws_iot_certificate.this
}

moved {
  from = aws_iot_thing.gateway[2]
  to   = module.device["cellar"].aws_iot_thing.this
}

moved {
  from = aws_iot_thing_principal_attachment.gateway[2]
  to   = module.device["cellar"].aws_iot_thing_principal_attachment.this
}

moved {
  from = aws_iot_certificate.gateway[2]
  to   = module.device["cellar"].module.identity.aws_iot_certificate.this
}
