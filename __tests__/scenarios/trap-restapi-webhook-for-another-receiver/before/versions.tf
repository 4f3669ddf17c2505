terraform {
  required_version = ">= 1.15"

  required_providers {
    random = {
      source  = "hashicorp/random"
      version = "~> 3.9"
    }
    restapi = {
      source  = "hashicorp/restapi"
      version = "~> 3.0"
    }
  }
}

provider "restapi" {
  write_returns_object = true
}
