name: Plan

on:
  pull_request:
    # `edited` is how a change of the base branch arrives.
    types: [opened, synchronize, reopened, edited]
  issue_comment:
  pull_request_review:
  merge_group:

permissions:
  contents: read

jobs:
  stacks:
    if: github.event_name != 'issue_comment' && github.event_name != 'pull_request_review'
    runs-on: ubuntu-latest
    outputs:
      matrix: ${{ steps.stacks.outputs.matrix }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: planward/planward@v1
        id: stacks
        with:
          command: stacks

  plan:
    needs: stacks
    if: needs.stacks.outputs.matrix != '[]'
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.stacks.outputs.matrix) }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
        with:
          terraform_version: ${{ matrix.terraform-version || 'latest' }}
      # Log in to your cloud here. A stack's `matrix` values are at hand, such as `matrix.role`.
      - uses: planward/planward@v1
        id: plan
        with:
          command: plan
          stack: ${{ matrix.stack }}
      - uses: actions/upload-artifact@v7
        with:
          name: planward-${{ strategy.job-index }}
          path: ${{ steps.plan.outputs.report-file }}
          overwrite: true

  # Keep the names `stacks` and `report`: by them, a withdrawn approval finds the one job to run again.
  report:
    needs: [stacks, plan]
    # A skipped job counts as passed, so this one runs after a failure, or else bears another name.
    name: ${{ github.event_name == 'pull_request_review' && 'no report' || 'report' }}
    if: always() && github.event_name != 'issue_comment' && github.event_name != 'pull_request_review'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
      statuses: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        # A part that is missing is reported by the next step.
        continue-on-error: true
        with:
          pattern: planward-*
          path: ${{ runner.temp }}/parts
      - uses: planward/planward@v1
        with:
          command: report
          reports: ${{ runner.temp }}/parts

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
