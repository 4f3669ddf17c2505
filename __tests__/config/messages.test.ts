import { parseSettings } from '../../src/config/parse'

test.each([
  ['policy:\n  protect: 5', 'line 2: `policy.protect` must be text or a list. Put it in quotes.'],
  ['policy:\n  protect:\n    - a\n    - {}', 'line 4: `policy.protect[1]` must be text.'],
  ['policy:\n  protect: ""', 'line 2: `policy.protect` must not be empty.'],
  ['policy:\n  hide: [a, ""]', 'line 2: `policy.hide[1]` must not be empty.'],
  [
    'policy:\n  approvers: all',
    'line 2: `policy.approvers` must be `writers`, `others` or a list.',
  ],
  [
    'policy:\n  rules:\n    mising-moved: off',
    'line 3: `mising-moved` is not a known key. Did you mean `missing-moved`?',
  ],
  [
    'stacks:\n  - directory: a\n    env:\n      A: []',
    'line 4: `stacks[0].env.A` must be text, a number or a boolean.',
  ],
  ['- a', 'line 1: the file must be a mapping.'],
])('%j is refused with its cause', (text, message) => {
  expect(() => parseSettings(text, 'f')).toThrow(`f, ${message}`)
})
