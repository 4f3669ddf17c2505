variable "pool" {}
variable "instance_type" {}

resource "aws_iam_role" "node" {
  name = "render-${var.pool}"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_iam_instance_profile" "node" {
  name_prefix = "render-"
  role        = aws_iam_role.node.name
}

resource "aws_launch_template" "node" {
  name_prefix   = "render-"
  image_id      = "ami-0f9e8d7c6b5a40312"
  instance_type = var.instance_type
  user_data     = base64encode("#!/bin/sh\nstart-worker --pool ${var.pool}\n")

  iam_instance_profile {
    name = aws_iam_instance_profile.node.name
  }

  metadata_options {
    http_tokens = "required"
  }
}
