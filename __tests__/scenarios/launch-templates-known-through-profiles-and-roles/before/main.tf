resource "aws_launch_template" "small" {
  name_prefix   = "render-"
  image_id      = "ami-0a1b2c3d4e5f60718"
  instance_type = "c5.large"
  user_data     = base64encode("#!/bin/sh\nstart-worker --pool preview\n")

  iam_instance_profile {
    name = aws_iam_instance_profile.small.name
  }
}

resource "aws_iam_instance_profile" "small" {
  name_prefix = "render-"
  role        = aws_iam_role.small.name
}

resource "aws_iam_role" "small" {
  name = "render-preview"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}

resource "aws_launch_template" "large" {
  name_prefix   = "render-"
  image_id      = "ami-0a1b2c3d4e5f60718"
  instance_type = "c5.xlarge"
  user_data     = base64encode("#!/bin/sh\nstart-worker --pool final\n")

  iam_instance_profile {
    name = aws_iam_instance_profile.large.name
  }
}

resource "aws_iam_instance_profile" "large" {
  name_prefix = "render-"
  role        = aws_iam_role.large.name
}

resource "aws_iam_role" "large" {
  name = "render-final"
  assume_role_policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
  })
}
