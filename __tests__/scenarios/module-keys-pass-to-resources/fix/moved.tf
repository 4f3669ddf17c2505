moved {
  from = module.feed["clicks"].aws_kinesis_stream.this
  to   = aws_kinesis_stream.feed["clicks"]
}

moved {
  from = module.feed["orders"].aws_kinesis_stream.this
  to   = aws_kinesis_stream.feed["orders"]
}

moved {
  from = module.feed["clicks"].random_bytes.salt
  to   = random_bytes.partition_salt["clicks"]
}

moved {
  from = module.feed["orders"].random_bytes.salt
  to   = random_bytes.partition_salt["orders"]
}
