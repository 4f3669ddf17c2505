module "thumbnails" {
  source = "./modules/queue"
  name   = "media-thumbnails"
}

module "transcodes" {
  source = "./modules/queue"
  name   = "media-transcodes"
}
