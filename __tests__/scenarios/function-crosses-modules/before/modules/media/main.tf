resource "aws_ecs_cluster" "transcode" {
  name = "transcode"
}
