// Finds `/planward allow` lines in a comment. Only what its author says counts: not what they quote, show as code or hide.
import { lexer, type Token } from 'marked'

const COMMAND = /^[ \t]*\/planward[ \t]+allow\b(.*)$/gim
const WORD = /(?:[^\s"]|"(?:[^"\\]|\\.)*")+/g
const QUOTING_TAG = /<(\/?)(?:blockquote|pre|code|samp|kbd|tt|q|del|s)\b/gi

function mentionsCommand(body: string | null | undefined): body is string {
  return /\/planward\s+allow/i.test(body ?? '')
}

class Speech {
  text = ''
  private openTags = 0

  /** A span that runs over several lines could make one of them look like a command. */
  private addInline(tokens: Token[]): void {
    for (const token of tokens) {
      const startsInside = this.openTags > 0 || token.type !== 'text'
      const isOnCommandLine = /^[ \t]*\/planward/i.test(
        this.text.slice(this.text.lastIndexOf('\n') + 1),
      )
      if (token.type === 'html' && !isOnCommandLine) this.countTags(token.raw)
      this.text +=
        token.type === 'br'
          ? '\n'
          : startsInside
            ? `${isOnCommandLine ? '' : '.'}${token.raw.replaceAll('\n', ' ')}`
            : token.raw
    }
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
        this.addInline(token.tokens ?? [])
      this.text += '\n'
    }
    return this
  }
}

/** The ids and addresses that a comment approves. Other words on the line are taken for a remark. */
export function approvedWords(body: string | null | undefined): string[] {
  if (!mentionsCommand(body)) return []
  const lines = [...new Speech().add(lexer(body)).text.matchAll(COMMAND)].map(
    ([, rest = '']) => rest,
  )
  return lines.flatMap((line) => {
    const words = (line.match(WORD) ?? []).map((word) => word.replace(/^`+|`*[,;.]?$/g, ''))
    return words.filter((word, at) => at === 0 || /^[\da-f]{8,}$|\w\.\w/.test(word))
  })
}
