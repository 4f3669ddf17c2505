module "back_to_school" {
  source   = "./modules/campaign"
  title    = "Back to school"
  audience = "students"
}
