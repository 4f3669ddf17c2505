name: Plan

on:
  pull_request:
    # `edited` is how a change of the base branch arrives.
    types: [opened, synchronize, reopened, edited]
  issue_comment:
  pull_request_review:
  merge_group:
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request to review. Empty reviews this branch.

permissions: {}

jobs:
  review:
    if: github.event_name != 'issue_comment' && github.event_name != 'pull_request_review'
    # A skipped job counts as passed, so it must not bear this name then.
    name: ${{ github.event_name == 'pull_request_review' && 'no review' || 'review' }}
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # Log in to your cloud here, with a role that can only read.
      - uses: planward/planward@v1
        with:
          pr-number: ${{ inputs.pr-number }}

  # Answers `/planward` commands. It checks out nothing and needs no credentials. Keep this name.
  approve:
    if: contains(github.event.comment.body, '/planward') || contains(github.event.review.body, '/planward') || contains(github.event.changes.body.from, '/planward')
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: planward/planward@v1
