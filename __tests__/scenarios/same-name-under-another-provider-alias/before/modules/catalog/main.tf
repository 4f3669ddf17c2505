terraform {
  required_providers {
    aws = {
      source = "hashicorp/aws"
    }
  }
}

resource "aws_glue_catalog_database" "this" {
  name = "clickstream"
}
