# Generated from src/options.ts by `npm run bundle`.
name: planward
description: Reviews Terraform, OpenTofu and Terragrunt plans. Explains every destroy, writes missing moved blocks, gates the merge.
branding:
  icon: shield
  color: purple
inputs:
  working-directory:
    description: Folders or globs to review, one a line. By default, the stacks that the change affects.
  plan-file:
    description: Saved plans (JSON or binary; globs work) to review instead of planning. On the command line, `-` reads standard input.
  tool:
    description: The program that plans. `auto` goes by the files in the stack, and then by what is installed.
    default: auto
  workspace:
    description: The workspace to plan. It must exist.
  var-file:
    description: Variable files, from each stack's folder.
  backend-config:
    description: 'Backend settings for `init`: files from each stack''s folder, or `key=value`.'
  plan-args:
    description: More arguments for `plan`, quoted as in a shell.
  config-file:
    description: The configuration, by default `.github/planward.yml` in the repository's root.
  fail-on:
    description: 'The lowest severity that fails: `error`, `warning` or `never`. A review that could not be done always fails.'
    default: error
  comment:
    description: '`auto` posts no new comment when nothing changes, but updates an old one. Also `always` and `never`.'
    default: auto
  show-values:
    description: Whether attribute values appear in any output. `auto` shows them in a private repository and on the command line. What is found to be secret is always hidden.
    default: auto
  verify:
    description: 'Plan again when a finding blocks: to prove a fix, and to see what the base commit plans. Stacks that read changed outputs are planned either way.'
    default: 'true'
  timeout-minutes:
    description: How long each command of the engine may take.
    default: '60'
  parallelism:
    description: How many stacks are planned at once. By default one more than the machine has processors, and at most 8.
  id:
    description: Tells several uses in one pull request apart. Each gets its own comment and the status `planward/ID`.
  pr-number:
    description: The pull request to review under `workflow_dispatch`.
  command:
    description: '`review` does everything in one job. For a matrix: `stacks` lists the work, `plan` writes one part, and `report` judges the parts and posts.'
    default: review
  stack:
    description: 'Only the stacks of these names. For `command: plan`, pass `matrix.stack`.'
  reports:
    description: 'For `command: report`, the folder under which the parts are.'
  github-token:
    description: The token for the comment, the status and approvals. The engine never gets it.
    default: ${{ github.token }}
outputs:
  verdict:
    description: '`pass`, `fail` or `error`.'
  headline:
    description: The verdict in one line of plain words, as in the status.
  has-changes:
    description: '`true` if any plan would change something.'
  to-add:
    description: How many resources would be created.
  to-change:
    description: How many would be updated in place.
  to-replace:
    description: How many would be replaced.
  to-destroy:
    description: How many would be destroyed, not counting replacements.
  report-file:
    description: 'The path of the JSON report. For `command: plan`, the path of the part.'
  matrix:
    description: 'From `command: stacks`: a JSON list with one `{ stack, …the stack''s matrix values }` for each job.'
runs:
  using: node24
  main: dist/index.js
