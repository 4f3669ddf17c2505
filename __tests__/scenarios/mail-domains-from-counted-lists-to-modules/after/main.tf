module "sender" {
  source   = "./modules/sender"
  for_each = { alerts = "status", marketing = "news", transactional = "mail" }
  domain   = format("%s.example.com", each.value)
}

resource "aws_ses_template" "message" {
  for_each = {
    signup    = { name = "welcome", subject = "Your account is ready", text = "Hi {{name}}, you can sign in now." }
    returning = { name = "welcome-back", subject = "Welcome", text = "Hello {{name}}" }
  }
  name    = each.value.name
  subject = each.value.subject
  text    = each.value.text
}
