resource "aws_vpc" "main" {
  cidr_block = "10.90.0.0/16"
}

resource "aws_subnet" "data" {
  count             = 2
  vpc_id            = aws_vpc.main.id
  cidr_block        = cidrsubnet("10.90.0.0/16", 8, count.index)
  availability_zone = "us-east-1${["b", "a"][count.index]}"
}

resource "aws_db_subnet_group" "main" {
  name_prefix = "orders-"
  subnet_ids  = aws_subnet.data[*].id
}

resource "aws_elasticache_subnet_group" "main" {
  name       = "orders-cache"
  subnet_ids = aws_subnet.data[*].id
}

resource "aws_redshift_subnet_group" "main" {
  name       = "orders-warehouse"
  subnet_ids = aws_subnet.data[*].id
}
