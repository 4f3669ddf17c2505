terraform {
  required_version = ">= 1.15"

  required_providers {
    restapi = {
      source  = "hashicorp/restapi"
      version = "~> 3.0"
    }
  }
}

provider "restapi" {
  write_returns_object = true
}
