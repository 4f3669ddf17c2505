resource "aws_acm_certificate" "primary" {
  domain_name               = "shop.example.com"
  subject_alternative_names = ["www.shop.example.com", "cdn.shop.example.com"]
  validation_method         = "DNS"
  tags                      = { Team = "web" }

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_acm_certificate" "content" {
  domain_name               = "blog.example.com"
  subject_alternative_names = []
  validation_method         = "DNS"
  tags                      = { Team = "web" }

  lifecycle {
    create_before_destroy = true
  }
}
