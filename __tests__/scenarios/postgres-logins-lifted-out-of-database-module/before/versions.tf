terraform {
  required_version = ">= 1.15"

  required_providers {
    postgresql = {
      source  = "hashicorp/postgresql"
      version = "~> 1.26"
    }
    random = {
      source  = "hashicorp/random"
      version = "~> 3.9"
    }
  }
}
