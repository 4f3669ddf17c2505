terraform {
  required_providers {
    random = {
      source  = "hashicorp/random"
      version = "~> 3.9"
    }
    time = {
      source  = "hashicorp/time"
      version = "~> 0.14"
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
