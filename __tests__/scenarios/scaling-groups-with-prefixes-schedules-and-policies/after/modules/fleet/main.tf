variable "name" {}
variable "max" {}
variable "image" {}
variable "subnets" {}

resource "aws_launch_template" "this" {
  name_prefix   = "${var.name}-"
  image_id      = var.image
  instance_type = "t3.medium"
}

resource "aws_autoscaling_group" "this" {
  name_prefix               = "${var.name}-"
  min_size                  = 0
  max_size                  = var.max
  wait_for_capacity_timeout = "0"
  vpc_zone_identifier       = var.subnets
  launch_template {
    id      = aws_launch_template.this.id
    version = "$Latest"
  }
}

resource "aws_autoscaling_schedule" "night" {
  scheduled_action_name  = "${var.name}-night"
  autoscaling_group_name = aws_autoscaling_group.this.name
  min_size               = 0
  max_size               = 0
  desired_capacity       = 0
  recurrence             = "30 23 * * *"
}

resource "aws_autoscaling_policy" "up" {
  name                   = "${var.name}-up"
  autoscaling_group_name = aws_autoscaling_group.this.name
  adjustment_type        = "ChangeInCapacity"
  scaling_adjustment     = 2
  cooldown               = 120
}
