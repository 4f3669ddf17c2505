// Finds the `/planward` commands in a comment. Only what its author says counts: not what they
// quote, show as code or hide.
import { lexer, type Token } from 'marked'

/** One line that starts with `/planward`. */
export type Command =
  | { verb: 'allow' | 'skip'; words: string[]; reason: string | undefined }
  | { verb: 'plan' | 'help' }
  /** It looks like a command and is none. `problem` is a sentence in planward's own words. */
  | { verb: 'miss'; problem: string }

const COMMAND = /^[ \t]*\/planward\b[ \t]*(\w*)(.*)$/gim
const WORD = /(?:[^\s"]|"(?:[^"\\]|\\.)*")+/g
const QUOTING_TAG = /<(\/?)(?:blockquote|pre|code|samp|kbd|tt|q|del|s)\b/gi
const ID = /^[\da-f]{32}$/
/** Also an id that was cut short, and `STACK:ADDRESS`. */
const ID_OR_ADDRESS = /^[\da-f]{8,}$|(?:^|:)(?:module|data|[\w-]*_[\w-]*)\.[\w-]/
/** An approval with a whole id, anywhere but in a quote. */
const MISPLACED = /^(?![ \t]*>).*\/planward[ \t]+(?:allow|skip)[ \t]+[\da-f]{32}/im

/** Collects what the author of a comment says. Everything else is kept off the start of a line. */
class Speech {
  text = ''
  private openTags = 0

  private addInline(token: Token): void {
    const line = this.text.slice(this.text.lastIndexOf('\n') + 1)
    const isOnCommandLine = /^[ \t]*\/planward/i.test(line)
    if (token.type === 'br') this.text += '\n'
    else if (token.type === 'text' && this.openTags === 0) this.text += token.raw
    // A span that runs over several lines could make one of them look like a command.
    else this.text += `${isOnCommandLine ? '' : '.'}${token.raw.replaceAll('\n', ' ')}`
    if (token.type === 'html' && !isOnCommandLine) this.countTags(token.raw)
  }

  private countTags(html: string): void {
    for (const [, closes] of html.matchAll(QUOTING_TAG))
      this.openTags = Math.max(0, this.openTags + (closes ? -1 : 1))
  }

  add(tokens: Token[]): this {
    for (const token of tokens) {
      if (token.type === 'html') this.countTags(token.raw)
      else if (token.type === 'list') for (const item of token.items) this.add(item.tokens)
      else if (token.type === 'paragraph' || token.type === 'text')
        for (const inline of token.tokens ?? []) this.addInline(inline)
      this.text += '\n'
    }
    return this
  }
}

/**
 * The ids and addresses come first, and the rest of the line is the reason. An address in the
 * reason approves nothing, since it may well follow the word "not".
 */
function wordsAndReason(line: string): { words: string[]; reason: string | undefined } {
  const found = [...line.matchAll(WORD)]
    .map(({ 0: typed, index }) => ({ word: typed.replace(/^`+|`*[,;.:]?$/g, ''), index }))
    .filter(({ word }) => word !== '')
  const isListed = (word: string): boolean => word === 'and' || ID_OR_ADDRESS.test(word)
  const reasonAt = found.find(({ word }, at) => at > 0 && !isListed(word))?.index ?? line.length
  const words = found
    .filter(({ word, index }) => (index < reasonAt ? word !== 'and' : ID.test(word)))
    .map(({ word }) => word)
  return {
    words,
    reason:
      line
        .slice(reasonAt)
        .replace(/^[-–—\s]+/, '')
        .trim() || undefined,
  }
}

function commandOf(verb: string, rest: string): Command {
  if (verb === 'plan' || verb === 'help') return { verb }
  if (verb === '') return { verb: 'help' }
  if (verb !== 'allow' && verb !== 'skip')
    return { verb: 'miss', problem: `\`/planward ${verb.slice(0, 40)}\` is not a command.` }
  const { words, reason } = wordsAndReason(rest)
  if (words.length > 0) return { verb, words, reason }
  return { verb: 'miss', problem: `\`/planward ${verb}\` needs an id. Copy it from the review.` }
}

export function commandsIn(body: string | null | undefined): Command[] {
  if (!body || !/\/planward/i.test(body)) return []
  const lines = [...new Speech().add(lexer(body)).text.matchAll(COMMAND)]
  if (lines.length === 0 && MISPLACED.test(body)) {
    const problem = 'A command counts only at the start of a line, and not in code.'
    return [{ verb: 'miss', problem }]
  }
  return lines.map(([, verb = '', rest = '']) => commandOf(verb.toLowerCase(), rest))
}

/** The ids and addresses that a comment approves or skips. */
export function approvedWords(body: string | null | undefined): string[] {
  return commandsIn(body).flatMap((command) => ('words' in command ? command.words : []))
}
