moved {
  from = aws_glue_partition.orders_2024
  to   = module.partitions["orders"].aws_glue_partition.year[0]
}

moved {
  from = aws_glue_partition.orders_2025
  to   = module.partitions["orders"].aws_glue_partition.year[1]
}
