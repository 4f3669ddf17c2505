moved {
  from = module.thumbnails.aws_sqs_queue.main
  to   = module.work["image"].aws_sqs_queue.this
}

moved {
  from = module.thumbnails.aws_sqs_queue.dead
  to   = module.dead_letters.aws_sqs_queue.this["image"]
}

moved {
  from = module.thumbnails.aws_sqs_queue_redrive_policy.main
  to   = module.work["image"].aws_sqs_queue_redrive_policy.this
}

moved {
  from = module.transcodes.aws_sqs_queue.main
  to   = module.work["video"].aws_sqs_queue.this
}

moved {
  from = module.transcodes.aws_sqs_queue.dead
  to   = module.dead_letters.aws_sqs_queue.this["video"]
}

moved {
  from = module.transcodes.aws_sqs_queue_redrive_policy.main
  to   = module.work["video"].aws_sqs_queue_redrive_policy.this
}
