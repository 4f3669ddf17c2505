resource "random_uuid" "scanner" {}

resource "aws_iam_role" "scanner" {
  name = "vendor-scanner"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { AWS = "arn:aws:iam::410000000001:root" }
      Condition = { StringEquals = { "sts:ExternalId" = random_uuid.scanner.result } }
    }]
  })
}

resource "aws_iam_role_policy" "scanner" {
  name   = "inventory"
  role   = aws_iam_role.scanner.id
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = ["ec2:Describe*"], Resource = "*" }] })
}

resource "random_uuid" "costs" {}

resource "aws_iam_role" "costs" {
  name = "vendor-costs"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { AWS = "arn:aws:iam::410000000002:root" }
      Condition = { StringEquals = { "sts:ExternalId" = random_uuid.costs.result } }
    }]
  })
}

resource "aws_iam_role_policy" "costs" {
  name   = "inventory"
  role   = aws_iam_role.costs.id
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = ["ec2:Describe*"], Resource = "*" }] })
}

resource "random_uuid" "uptime" {}

resource "aws_iam_role" "uptime" {
  name = "vendor-uptime"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { AWS = "arn:aws:iam::410000000003:root" }
      Condition = { StringEquals = { "sts:ExternalId" = random_uuid.uptime.result } }
    }]
  })
}

resource "aws_iam_role_policy" "uptime" {
  name   = "inventory"
  role   = aws_iam_role.uptime.id
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = ["ec2:Describe*"], Resource = "*" }] })
}
