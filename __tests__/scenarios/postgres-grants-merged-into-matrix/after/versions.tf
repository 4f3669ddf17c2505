terraform {
  required_version = ">= 1.15"

  required_providers {
    postgresql = {
      source  = "hashicorp/postgresql"
      version = "~> 1.26"
    }
  }
}
