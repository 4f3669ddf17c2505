import * as fc from 'fast-check'

const PIECES = [
  ...[
    '`',
    '```',
    '\n',
    '\r',
    '\t',
    ' ',
    '|',
    '\\',
    '"',
    "'",
    '${',
    '$',
    '%{',
    '}',
    '[',
    ']',
    '.',
    '*',
    '_',
    '~',
    '#',
    '\u001b[31m',
    '\u202e',
  ],
  ...[
    '<img src=x>',
    '</details>',
    '<!--',
    '-->',
    '@team',
    '[a](https://example.com)',
    '::error::',
    '##[error]',
    '\n# Heading',
    '\n```\n',
    'é',
    '🚀',
    'a',
    '0',
  ],
]

/** Text that means something in Markdown, HTML, HCL, a terminal or a runner's log. */
export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((pieces) => pieces.join(''))
