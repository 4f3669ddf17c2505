variable "name" {}
variable "subnet" {}

resource "aws_route_table" "this" {
  vpc_id = var.subnet.vpc_id
  tags   = { Name = "${var.name}-routes" }
}

resource "aws_route_table_association" "this" {
  subnet_id      = var.subnet.id
  route_table_id = aws_route_table.this.id
}
