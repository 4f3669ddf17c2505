import { type Diagnostic, ReviewError } from '../common/errors'

/** A failed `plan`. Its errors can quote any value of the state, and no plan marks which are secret. */
export class PlanError extends ReviewError {
  constructor(
    message: string,
    diagnostics: Diagnostic[],
    /** What the plan had read: the output of `state pull`, and of `show -json` for a plan that was begun. */
    readonly states: string[],
  ) {
    super(message, diagnostics)
  }
}

/** Terragrunt would neither plan nor apply this unit, because of its `exclude` block. */
export class ExcludedUnit extends Error {}
