variable "service" {}
variable "subnet_ids" {}

resource "aws_db_subnet_group" "this" {
  name_prefix = "${var.service}-"
  subnet_ids  = var.subnet_ids
}
