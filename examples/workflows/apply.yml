name: Apply

on:
  push:
    branches: [main]

concurrency: apply

permissions:
  contents: read
  pull-requests: read
  statuses: write

jobs:
  apply:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # Log in to your cloud here.
      - run: terraform init -input=false
      - run: terraform plan -input=false -out=tfplan
      # Fails if this plan destroys anything that was not allowed, or approved on a merged pull request.
      - uses: planward/planward@v1
        with:
          plan-file: tfplan
      - run: terraform apply -input=false tfplan
