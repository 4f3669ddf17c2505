terraform {
  required_providers {
    postgresql = {
      source  = "hashicorp/postgresql"
      version = "~> 1.26"
    }
  }
}
