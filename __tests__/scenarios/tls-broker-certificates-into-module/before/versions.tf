terraform {
  required_version = ">= 1.15"

  required_providers {
    tls = {
      source  = "hashicorp/tls"
      version = "~> 4.3"
    }
  }
}
