moved {
  from = aws_launch_template.render
  to   = module.fleet["render"].aws_launch_template.this
}

moved {
  from = aws_autoscaling_group.render
  to   = module.fleet["render"].aws_autoscaling_group.this
}

moved {
  from = aws_autoscaling_schedule.render_night
  to   = module.fleet["render"].aws_autoscaling_schedule.night
}

moved {
  from = aws_autoscaling_policy.render_up
  to   = module.fleet["render"].aws_autoscaling_policy.up
}

moved {
  from = aws_launch_template.encode
  to   = module.fleet["encode"].aws_launch_template.this
}

moved {
  from = aws_autoscaling_group.encode
  to   = module.fleet["encode"].aws_autoscaling_group.this
}

moved {
  from = aws_autoscaling_schedule.encode_night
  to   = module.fleet["encode"].aws_autoscaling_schedule.night
}

moved {
  from = aws_autoscaling_policy.encode_up
  to   = module.fleet["encode"].aws_autoscaling_policy.up
}
