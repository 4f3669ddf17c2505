module "service" {
  source = "./modules/service"
  count  = 2

  name = ["search", "cart"][count.index]
}
