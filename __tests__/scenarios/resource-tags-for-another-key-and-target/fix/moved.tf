moved {
  from = aws_ec2_tag.admin_cost
  to   = aws_ec2_tag.port["admin:CostCentre"]
}

moved {
  from = aws_ec2_tag.data_cost
  to   = aws_ec2_tag.port["data:CostCentre"]
}
