module "trade_fair" {
  source   = "./modules/campaign"
  title    = "Trade fair"
  audience = "wholesalers"
}
