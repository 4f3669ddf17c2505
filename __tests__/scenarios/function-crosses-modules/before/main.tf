module "ingest" {
  source = "./modules/ingest"
}

module "media" {
  source = "./modules/media"
}
