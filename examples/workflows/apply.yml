name: Apply

on:
  push:
    branches: [main]

concurrency: apply

permissions:
  contents: read
  pull-requests: write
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

      # Three steps for each stack, in the order in which they are to be applied. planward stops the
      # job if the plan loses anything that was not allowed, or approved on a merged pull request.
      - run: terraform init -input=false && terraform plan -input=false -out=tfplan
        working-directory: envs/network
      - uses: planward/planward@v1
        with:
          working-directory: envs/network
          plan-file: envs/network/tfplan
      - run: terraform apply -input=false tfplan
        working-directory: envs/network

      - run: terraform init -input=false && terraform plan -input=false -out=tfplan
        working-directory: envs/app
      - uses: planward/planward@v1
        with:
          working-directory: envs/app
          plan-file: envs/app/tfplan
      - run: terraform apply -input=false tfplan
        working-directory: envs/app
