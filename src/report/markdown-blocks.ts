// Sets a document's blocks as GitHub's Markdown, with as much of each as there is room for.
import { shorten } from '../common/escapes'
import { count, Text } from '../common/prose'
import { RULES } from '../config/rules'
import type { Block, Inline, Lazy, Line, ListItem, Table } from './blocks'
import { cell, fenced, folded, type Links, markdown, paragraphs, placeLink } from './markdown-parts'

/** How much of each kind of thing is shown. */
export interface Room {
  /** Rows of a table. */
  rows: number
  /** Findings, errors or warnings in a row. */
  sections: number
  /** Items of a list that is in sight. */
  items: number
  /** Items of a list that stands in a fold. */
  references: number
  /** Characters of a code block. */
  code: number
}

/** A table that is longer than this goes on in a fold. */
const ROWS_IN_SIGHT = 20
const ID_LENGTH = 33

export class MarkdownWriter {
  /** Whether anything was left out for lack of room. */
  isCut = false

  constructor(
    private readonly room: Room,
    private readonly links: Links,
  ) {}

  /** "And 1 more" would take the room of that one. */
  private fitting<T>(all: Lazy<T>, most: number): { shown: T[]; left: number } {
    const shown = all.first(most > 0 && all.total === most + 1 ? all.total : most)
    this.isCut ||= shown.length < all.total
    return { shown, left: all.total - shown.length }
  }

  private inline(inline: Inline): string {
    if (inline instanceof Text) return markdown(inline)
    if ('sentence' in inline) return inline.sentence
    if ('aside' in inline) return `<sub>${this.line(inline.aside)}</sub>`
    if ('place' in inline) return placeLink(inline.place, this.links)
    return `[${RULES[inline.rule].title}](${this.links.rules}#${inline.rule})`
  }

  private line(line: Line): string {
    return line.map((inline) => this.inline(inline)).join('')
  }

  private list(items: Lazy<ListItem>, most: number): string {
    const { shown, left } = this.fitting(items, most)
    const lines = shown.map(({ line, depth = 0 }) => `${'  '.repeat(depth)}- ${this.line(line)}`)
    if (left > 0 && shown.length > 0) lines.push(`- … and ${left} more`)
    return lines.join('\n')
  }

  private table({ columns, rows }: Table): string {
    const { shown, left } = this.fitting(rows, this.room.rows)
    const row = (cells: string[]): string => `| ${cells.map(cell).join(' | ')} |`
    const head = [
      row(columns.map(({ title }) => markdown(title))),
      row(columns.map(({ isNumber }) => (isNumber ? '--:' : '---'))),
    ]
    const lines = shown.map((cells) =>
      row(cells.map((lines) => lines.map((line) => this.line(line)).join('<br>'))),
    )
    const table = (part: string[]): string => (part.length > 0 ? [...head, ...part].join('\n') : '')
    const rest = lines.splice(lines.length > ROWS_IN_SIGHT + 3 ? ROWS_IN_SIGHT : lines.length)
    return paragraphs(
      table(lines),
      folded(count(rest.length, 'more row'), table(rest)),
      left > 0 && `There is no room for ${count(left, 'more row')}.`,
    )
  }

  /** HCL is cut between blocks, so that what is shown can be pasted. */
  private code(language: string, text: string): string {
    const most = Math.max(this.room.code, 200)
    if (text.length <= most) return fenced(language, text)
    this.isCut = true
    if (language !== 'hcl') return fenced(language, shorten(text, most))
    const end = text.lastIndexOf('\n}\n', most) + 1
    const left = text.slice(end + 1).match(/^\}$/gm)?.length ?? 0
    return paragraphs(
      end > 0 && fenced('hcl', text.slice(0, end + 1)),
      `There is no room for ${count(left, 'more block')}; the log has them all.`,
    )
  }

  private command(name: string, ids: string[]): string {
    const shown = ids.slice(0, Math.max(this.room.code / ID_LENGTH, 1))
    const left = ids.length - shown.length
    this.isCut ||= left > 0
    return paragraphs(
      fenced('text', `/planward ${name} ${shown.join(' ')}`),
      left > 0 && `There is no room for ${count(left, 'more id')}, which will be offered next.`,
    )
  }

  /** Markdown's tables cannot hold code blocks. HTML's can, with blank lines around them. */
  private choice(options: { title: string; blocks: Block[] }[]): string {
    const titles = options.map(({ title }) => `<th>${title}</th>`).join('')
    const cells = options.map(
      ({ blocks }) => `<td valign="top">\n\n${this.blocks(blocks)}\n\n</td>`,
    )
    return `<table>\n<thead><tr>${titles}</tr></thead>\n<tr>${cells.join('')}</tr>\n</table>`
  }

  private sections(sections: Lazy<Block[]>, noun: string): string {
    const { shown, left } = this.fitting(sections, this.room.sections)
    return paragraphs(
      ...shown.map((blocks) => this.blocks(blocks)),
      left > 0 && `There is no room for ${count(left, `more ${noun}`)}.`,
    )
  }

  private block(block: Block): string {
    switch (block.kind) {
      case 'heading':
        return `${'#'.repeat(block.level)} ${this.line(block.line)}`
      case 'paragraph':
        return this.line(block.line)
      case 'list':
        return this.list(block.items, block.isReference ? this.room.references : this.room.items)
      case 'table':
        return this.table(block)
      case 'code':
        return this.code(block.language, block.text)
      case 'command':
        return this.command(block.name, block.ids)
      case 'fold':
        return folded(block.title, this.blocks(block.blocks))
      case 'choice':
        return this.choice(block.options)
      case 'sections':
        return this.sections(block.sections, block.noun)
    }
  }

  blocks(blocks: Block[]): string {
    return paragraphs(...blocks.map((block) => this.block(block)))
  }
}
