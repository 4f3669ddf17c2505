resource "aws_vpc" "main" {
  cidr_block = "10.61.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.61.1.0/24"
  availability_zone = "us-east-1a"
}

resource "aws_launch_template" "render" {
  name_prefix   = "render-"
  image_id      = "ami-0a1b2c3d4e5f60718"
  instance_type = "t3.small"
}

resource "aws_autoscaling_group" "render" {
  name_prefix               = "render-"
  min_size                  = 0
  max_size                  = 2
  wait_for_capacity_timeout = "0"
  vpc_zone_identifier       = [aws_subnet.app.id]
  launch_template {
    id      = aws_launch_template.render.id
    version = "$Latest"
  }
}

resource "aws_autoscaling_schedule" "render_night" {
  scheduled_action_name  = "render-night"
  autoscaling_group_name = aws_autoscaling_group.render.name
  min_size               = 0
  max_size               = 0
  desired_capacity       = 0
  recurrence             = "0 22 * * *"
}

resource "aws_autoscaling_policy" "render_up" {
  name                   = "render-up"
  autoscaling_group_name = aws_autoscaling_group.render.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
  cooldown               = 300
}

resource "aws_launch_template" "encode" {
  name_prefix   = "encode-"
  image_id      = "ami-0a1b2c3d4e5f60718"
  instance_type = "t3.small"
}

resource "aws_autoscaling_group" "encode" {
  name_prefix               = "encode-"
  min_size                  = 0
  max_size                  = 2
  wait_for_capacity_timeout = "0"
  vpc_zone_identifier       = [aws_subnet.app.id]
  launch_template {
    id      = aws_launch_template.encode.id
    version = "$Latest"
  }
}

resource "aws_autoscaling_schedule" "encode_night" {
  scheduled_action_name  = "encode-night"
  autoscaling_group_name = aws_autoscaling_group.encode.name
  min_size               = 0
  max_size               = 0
  desired_capacity       = 0
  recurrence             = "0 22 * * *"
}

resource "aws_autoscaling_policy" "encode_up" {
  name                   = "encode-up"
  autoscaling_group_name = aws_autoscaling_group.encode.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 1
  cooldown               = 300
}
