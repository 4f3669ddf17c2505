// Writes the files that follow from the table of options and the configuration's schema.
import fs from 'node:fs'
import { dump } from 'js-yaml'
import { OUTPUTS, specsFor } from '../src/config/options'
import { jsonSchema } from '../src/config/schema'
import { flagRows } from '../src/terminal/arguments'

const inputs = specsFor('action')
const row = (...cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
const table = (header: string[], rows: string[][]): string =>
  [header, header.map(() => '---'), ...rows].map((cells) => row(...cells)).join('\n')

const action = {
  name: 'planward',
  description:
    'Reviews Terraform, OpenTofu and Terragrunt plans. Explains every destroy, writes missing moved blocks, gates the merge.',
  branding: { icon: 'shield', color: 'purple' },
  inputs: Object.fromEntries(
    inputs.map(([name, spec]) => [
      name,
      { description: spec.description, ...(spec.default && { default: spec.default }) },
    ]),
  ),
  outputs: Object.fromEntries(
    Object.entries(OUTPUTS).map(([name, description]) => [name, { description }]),
  ),
  runs: { using: 'node24', main: 'dist/index.js' },
}

const tables = {
  inputs: table(
    ['input', 'default', 'meaning'],
    inputs.map(([name, spec]) => [
      `\`${name}\``,
      spec.default ? `\`${spec.default}\`` : '',
      spec.description,
    ]),
  ),
  outputs: table(
    ['output', 'meaning'],
    Object.entries(OUTPUTS).map(([name, description]) => [`\`${name}\``, description]),
  ),
  flags: table(
    ['flag', 'meaning'],
    flagRows().map(([flag, description]) => [`\`${flag}\``, description]),
  ),
}

fs.writeFileSync(
  'action.yml',
  `# Generated from src/options.ts by \`npm run bundle\`.\n${dump(action, { lineWidth: -1 })}`,
)
fs.writeFileSync('planward.schema.json', `${JSON.stringify(jsonSchema(), null, 2)}\n`)
const page = 'docs/reference.md'
const fill = (_: string, start: string, name: keyof typeof tables, end: string): string =>
  `${start}\n${tables[name]}\n${end}`
fs.writeFileSync(
  page,
  fs.readFileSync(page, 'utf8').replace(/(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g, fill),
)
