terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = "~> 7.33"
    }
  }
}

provider "google" {
  project                         = "shop-prod"
  add_terraform_attribution_label = false
}
