export type HeadersInit = Iterable<readonly string[]> | Record<string, string>

export class Headers {
  readonly #values = new Map<string, string>()

  constructor(init?: HeadersInit | null) {
    const given = init ?? {}
    for (const pair of Symbol.iterator in given ? given : Object.entries(given)) {
      if (pair.length !== 2) throw new TypeError('A header must be a pair of a name and a value')
      this.append(pair[0], pair[1])
    }
  }

  append(name: string, value: string): void {
    const earlier = this.get(name)
    this.set(name, earlier === null ? value : `${earlier}, ${String(value).trim()}`)
  }

  set(name: string, value: string): void {
    const text = String(value).trim()
    if (/[\0\r\n]/.test(text)) throw new TypeError(`The header ${keyOf(name)} holds a line break or a null`)
    this.#values.set(keyOf(name), text)
  }

  get(name: string): string | null {
    return this.#values.get(keyOf(name)) ?? null
  }

  has(name: string): boolean {
    return this.#values.has(keyOf(name))
  }

  delete(name: string): void {
    this.#values.delete(keyOf(name))
  }

  forEach(callback: (value: string, name: string, headers: Headers) => void, thisArg?: unknown): void {
    for (const [name, value] of this) callback.call(thisArg, value, name, this)
  }

  entries(): IterableIterator<[string, string]> {
    return [...this.#values].sort(([a], [b]) => (a < b ? -1 : 1)).values()
  }

  keys(): IterableIterator<string> {
    return Array.from(this, ([name]) => name).values()
  }

  values(): IterableIterator<string> {
    return Array.from(this, ([, value]) => value).values()
  }

  [Symbol.iterator](): IterableIterator<[string, string]> {
    return this.entries()
  }
}

function keyOf(name: string): string {
  const key = String(name)
  if (!/^[\w!#$%&'*+.^`|~-]+$/.test(key)) throw new TypeError(`${JSON.stringify(key)} is not a valid header name`)
  return key.toLowerCase()
}
