terraform {
  required_providers {
    tls = {
      source  = "hashicorp/tls"
      version = "~> 4.3"
    }
  }
}
