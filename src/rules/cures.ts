import type { Diagnostic } from '../common/errors'

const NO_VALUE = /No value for required variable/

/** The plan errors that people ask about most. */
const CURES: [RegExp, string][] = [
  [
    /Invalid (?:for_each|count) argument[^]*(?:until apply|known only after)/,
    'The keys or the count come from something that does not exist yet. Build the keys from names that are written in the configuration and keep ids in the values, or apply what they come from in an earlier change.',
  ],
  [
    /Instance cannot be destroyed|prevent_destroy/,
    'The plan would destroy or replace an object that `prevent_destroy` guards. Undo what forces that, or lift the guard in a change of its own if it is meant.',
  ],
  [
    NO_VALUE,
    'Give it a value: name its file in `var-file`, or set `TF_VAR_<name>` in the environment.',
  ],
  [
    /Backend configuration changed|Backend initialization required|state migration|migrate-state/i,
    'The backend differs from the one that holds the state. Move the state with `terraform init -migrate-state`; planward never does that.',
  ],
  [
    /Inconsistent dependency lock file|locked provider .* does not match|checksums (?:previously )?recorded in the dependency lock|lock file/i,
    "The lock file does not fit the configuration or this machine. Run `terraform init -upgrade`, or `terraform providers lock` with this machine's `-platform`, and commit `.terraform.lock.hcl`.",
  ],
  [
    /no valid credential|NoCredentialProviders|could not find default credentials|az login|unable to build authorizer|ExpiredToken|InvalidClientTokenId|failed to refresh cached credentials/i,
    "The engine has no valid cloud credentials. Log in before this step. A fork's and Dependabot's pull requests do not get the repository's secrets.",
  ],
  [
    /Ambiguous move statements/,
    'Two `moved` blocks share a source or a target. Keep one, or chain them: `a` to `b`, then `b` to `c`.',
  ],
  [
    /Moved object still exists/,
    "A `moved` block's `from` is still declared. Rename that block too; indexes inside one `count` cannot be moved.",
  ],
  [
    /Unable to find remote state|but detected no outputs/,
    'The stack that this one reads has not been applied. Apply it first, or review both in one run, which plans this one against its planned outputs.',
  ],
  [/no space left on device/i, 'The disk is full. Free some space, or lower `parallelism`.'],
]

/** What to do about one of the engine's errors, where that is known. */
export function cureFor({ summary, detail }: Diagnostic): string | undefined {
  const text = `${summary} ${detail}`.replace(/\s+/g, ' ')
  return CURES.find(([symptom]) => symptom.test(text))?.[1]
}

/** The errors with their cures. A broken var-file also leaves its variables without a value. */
export function withCures(diagnostics: Diagnostic[]): (Diagnostic & { cure?: string })[] {
  const isInVarFile = ({ place }: Diagnostic): boolean =>
    /\.tfvars(?:\.json)?$/.test(place?.file ?? '')
  const isEcho = ({ summary }: Diagnostic): boolean =>
    NO_VALUE.test(summary) && diagnostics.some(isInVarFile)
  return diagnostics
    .filter((one) => isInVarFile(one) || !isEcho(one))
    .map((one) => ({ ...one, cure: cureFor(one) }))
}
