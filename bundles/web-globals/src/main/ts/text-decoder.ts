import { bytesOf } from './bytes'
import { type Encoding, ENCODINGS, type Sink } from './encodings'

const NO_BYTES = new Uint8Array(0)

export class TextDecoder {
  readonly encoding: string
  readonly fatal: boolean
  readonly ignoreBOM: boolean
  readonly #encoding: Encoding
  /** The end of a stream's last chunk, if it stopped inside a character. */
  #unfinished: Uint8Array = NO_BYTES
  #started = false

  constructor(label: string = 'utf-8', options?: { fatal?: boolean; ignoreBOM?: boolean } | null) {
    const wanted = String(label).trim().toLowerCase()
    const encoding = ENCODINGS.find(({ name, labels }) => name === wanted || labels.includes(wanted))
    if (!encoding) {
      throw new RangeError(`TextDecoder has no "${wanted}", only ${ENCODINGS.map(({ name }) => name).join(', ')}`)
    }
    this.#encoding = encoding
    this.encoding = encoding.name
    this.fatal = !!options?.fatal
    this.ignoreBOM = !!options?.ignoreBOM
  }

  decode(input: unknown = NO_BYTES, options?: { stream?: boolean } | null): string {
    const chunk = bytesOf(input)
    if (!chunk) throw new TypeError('TextDecoder takes an ArrayBuffer or a view of one')
    const bytes = joined(this.#unfinished, chunk)
    const keepsBom = this.ignoreBOM || this.#started
    this.#unfinished = NO_BYTES
    this.#started = false

    const sink = new TextSink(this)
    const used = this.#encoding.decode(bytes, sink)
    if (options?.stream) {
      this.#unfinished = bytes.slice(used)
      this.#started = keepsBom || used > 0
    } else if (used < bytes.length) {
      sink.malformed()
    }
    const text = sink.text()
    return !keepsBom && text.charCodeAt(0) === 0xfeff ? text.slice(1) : text
  }
}

class TextSink implements Sink {
  /** Well under any engine's limit on a call's arguments. */
  private static readonly CHUNK = 4096

  private done = ''
  private units: number[] = []

  constructor(private readonly decoder: TextDecoder) {}

  unit(unit: number): void {
    if (this.units.push(unit) === TextSink.CHUNK) {
      this.done = this.text()
      this.units = []
    }
  }

  malformed(): void {
    if (this.decoder.fatal) throw new TypeError(`The data is not valid ${this.decoder.encoding}`)
    this.unit(0xfffd)
  }

  text(): string {
    return this.done + String.fromCharCode(...this.units)
  }
}

function joined(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second
  const both = new Uint8Array(first.length + second.length)
  both.set(first)
  both.set(second, first.length)
  return both
}
