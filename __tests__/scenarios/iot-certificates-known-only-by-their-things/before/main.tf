locals {
  serials = ["gw-1042", "gw-0077", "gw-0513"]
}

resource "aws_iot_thing" "gateway" {
  count = length(local.serials)
  name  = local.serials[count.index]
}

resource "aws_iot_certificate" "gateway" {
  count  = length(local.serials)
  active = true
}

resource "aws_iot_thing_principal_attachment" "gateway" {
  count     = length(local.serials)
  thing     = aws_iot_thing.gateway[count.index].name
  principal = aws_iot_certificate.gateway[count.index].arn
}
