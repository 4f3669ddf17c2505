// Sets a document's blocks for a terminal or a log, where there is room for everything.
import { styleText } from 'node:util'
import { oneLine } from '../common/escapes'
import { Text } from '../common/prose'
import type { Block, Cell, Inline, Line, Table } from './blocks'

export type Style = 'bold' | 'dim' | 'underline' | 'red' | 'green' | 'yellow'

/** Past this width a table's cells go under each other, since a terminal would wrap them anyway. */
const WIDEST_TABLE = 120

const indented = (text: string): string => text.replace(/^(?=.)/gm, '  ')

function inlineText(inline: Inline): string {
  if (inline instanceof Text) return String(inline)
  if ('sentence' in inline) return inline.sentence.split('\n').map(oneLine).join('\n')
  if ('aside' in inline) return lineText(inline.aside)
  if ('rule' in inline) return inline.rule
  const { file, line, atBase } = inline.place
  return `${oneLine(file)}:${line}${atBase ? ' at base' : ''}`
}

const lineText = (line: Line): string => line.map(inlineText).join('')

export class TextWriter {
  constructor(private readonly hasColor: boolean) {}

  paint(styles: Style | Style[], text: string): string {
    return this.hasColor ? styleText(styles, text, { validateStream: false }) : text
  }

  private table({ columns, rows }: Table): string {
    const linesOf = (cell: Cell): string[] => cell.map(lineText).filter(Boolean)
    const all = rows.first(Infinity).map((cells) => cells.map(linesOf))
    const titles = columns.map(({ title }) => [String(title)])
    const widths = titles.map((_, at) =>
      [titles, ...all].reduce((most, row) => Math.max(most, row[at]?.join(', ').length ?? 0), 0),
    )
    if (widths.reduce((sum, width) => sum + width + 2, 0) <= WIDEST_TABLE) {
      const aligned = (row: string[][]): string =>
        row
          .map((lines, at) => lines.join(', ').padEnd(widths[at] ?? 0))
          .join('  ')
          .trimEnd()
      return [this.paint('dim', aligned(titles)), ...all.map(aligned)].join('\n')
    }
    const labelled = (lines: string[], at: number): string[] =>
      lines.map((line) => `    ${this.paint('dim', `${titles[at + 1]}:`)} ${line}`)
    const stacked = all.map(([first = [], ...rest]) =>
      [first.join(', '), ...rest.flatMap(labelled)].join('\n'),
    )
    return [this.paint('dim', `${titles[0]}:`), ...stacked].join('\n')
  }

  private block(block: Block): string {
    switch (block.kind) {
      case 'heading':
        return this.paint('bold', lineText(block.line))
      case 'paragraph':
        return lineText(block.line)
      case 'list':
        return block.items
          .first(Infinity)
          .map(({ line, depth = 0 }) => `${'  '.repeat(depth)}- ${lineText(line)}`)
          .join('\n')
      case 'table':
        return this.table(block)
      case 'code':
        return indented(block.text.trimEnd().split('\n').map(oneLine).join('\n'))
      case 'command':
        return `  /planward ${block.name} ${block.ids.join(' ')}`
      case 'fold':
        return this.titled(block)
      case 'choice':
        return block.options.map((option) => this.titled(option)).join('\n\n')
      case 'sections':
        // A terminal is read from the bottom, so the worst goes last.
        return this.blocks(block.sections.first(Infinity).reverse().flat())
    }
  }

  private titled({ title, blocks }: { title: string; blocks: Block[] }): string {
    return `${this.paint('underline', `${title}:`)}\n${indented(this.blocks(blocks))}`
  }

  blocks(blocks: Block[]): string {
    return blocks
      .map((block) => this.block(block))
      .filter(Boolean)
      .join('\n\n')
  }
}
