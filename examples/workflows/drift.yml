name: Drift

on:
  schedule:
    - cron: '17 6 * * 1-5'
  workflow_dispatch:

permissions:
  contents: read
  issues: write
  pull-requests: read

jobs:
  drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: hashicorp/setup-terraform@v4
      # Log in to your cloud here, with a role that can only read.
      - uses: planward/planward@v1
        id: review
        with:
          fail-on: never
      - name: Keep one issue open while there is something to apply
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          IS_CLEAN: ${{ steps.review.outputs.verdict == 'pass' && steps.review.outputs.has-changes == 'false' }}
          TITLE: "Terraform: ${{ steps.review.outputs.headline || 'The review did not run' }}"
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          gh label create drift --force
          issue=$(gh issue list --label drift --json number --jq '.[0].number // empty')
          if [ "$IS_CLEAN" = true ]; then
            if [ -n "$issue" ]; then gh issue close "$issue"; fi
          elif [ -n "$issue" ]; then
            gh issue edit "$issue" --title "$TITLE" --body "See $RUN"
          else
            gh issue create --label drift --title "$TITLE" --body "See $RUN"
          fi
