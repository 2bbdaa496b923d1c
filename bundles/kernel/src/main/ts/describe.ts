// Turns what scenes log or throw into text, at a cost that no value can make large.

const MAX_LENGTH = 16384
const MAX_DEPTH = 4
const MAX_MEMBERS = 100

/** One console line. A leading string may hold %s, %d, %i, %f, %o, %O and %c. */
export function format(values: unknown[]): string {
  const rest = values.slice()
  const parts: string[] = []
  const first = rest[0]
  if (typeof first === 'string' && rest.length > 1) {
    rest.shift()
    parts.push(first.slice(0, MAX_LENGTH).replace(/%[sdifoOc]/g, (mark) => (rest.length ? substitute(mark, rest.shift()) : mark)))
  }
  for (const value of rest.slice(0, MAX_MEMBERS)) parts.push(describe(value))
  return parts.join(' ').slice(0, MAX_LENGTH)
}

function substitute(mark: string, value: unknown): string {
  if (mark === '%c') return ''
  const text = describe(value)
  if (mark === '%d' || mark === '%i') return String(parseInt(text, 10))
  return mark === '%f' ? String(parseFloat(text)) : text
}

export function describe(value: unknown): string {
  try {
    return (typeof value === 'string' ? value : new Description().of(value, [])).slice(0, MAX_LENGTH)
  } catch {
    // A getter or a proxy threw.
    return '[unprintable]'
  }
}

class Description {
  private room = MAX_LENGTH

  of(value: unknown, ancestors: object[]): string {
    const text = this.atom(value, ancestors)
    if (text === undefined) return this.container(value as object, [...ancestors, value as object])
    this.room -= text.length + 1
    return text
  }

  private atom(value: unknown, ancestors: object[]): string | undefined {
    if (typeof value === 'string') return JSON.stringify(value.slice(0, MAX_LENGTH))
    if (typeof value === 'function') return `[function ${value.name || 'anonymous'}]`
    if (typeof value !== 'object' || value === null) return String(value)
    if (value instanceof Error) return errorText(value)
    if (value instanceof Date) return isNaN(value.getTime()) ? 'Invalid Date' : value.toISOString()
    if (value instanceof RegExp) return String(value)
    if (ancestors.includes(value)) return '[circular]'
    return ancestors.length > MAX_DEPTH ? '[…]' : undefined
  }

  private container(value: object, path: object[]): string {
    this.room -= 2
    const item = (element: unknown) => this.of(element, path)
    if (Array.isArray(value)) return `[${this.list(value, item)}]`
    if (value instanceof Set) return `Set {${this.list(value, item)}}`
    if (value instanceof Map) {
      return `Map {${this.list(value as Map<unknown, unknown>, ([key, element]) => `${item(key)} => ${item(element)}`)}}`
    }
    if (ArrayBuffer.isView(value) && Symbol.iterator in value) {
      return `${value.constructor.name} [${this.list(value as Uint8Array, item)}]`
    }
    const members = value as Record<string, unknown>
    return `{${this.list(Object.keys(members), (key) => `${item(key)}:${item(members[key])}`)}}`
  }

  private list<T>(elements: Iterable<T>, show: (element: T) => string): string {
    const shown: string[] = []
    for (const element of elements) {
      if (shown.length === MAX_MEMBERS || this.room <= 0) {
        shown.push('…')
        break
      }
      shown.push(show(element))
    }
    return shown.join(',')
  }
}

/** A stack starts with the message that the error was made with, which may have changed since. */
function errorText(error: Error): string {
  const heading = String(error)
  const stack = typeof error.stack === 'string' ? error.stack : ''
  const frames = stack.search(/\n\s+at /)
  return frames < 0 ? heading : heading.slice(0, MAX_LENGTH / 4) + stack.slice(frames)
}
