import type { Data } from '~system/WebGlobals'
import { bufferOf, dataOf } from './bytes'
import { Headers, type HeadersInit } from './headers'
import { TextDecoder } from './text-decoder'
import { TextEncoder } from './text-encoder'

/** The method that reads a body's content and leaves it unused. */
export const PEEK = Symbol('peek')

/** What a request and a response share. The content is whole; there are no streams. */
export class Body {
  readonly headers: Headers
  bodyUsed = false
  readonly #content: Data | null

  constructor(content: unknown, headers?: HeadersInit) {
    this.#content = content == null ? null : dataOf(content)
    this.headers = new Headers(headers)
    if (typeof this.#content === 'string' && !this.headers.has('content-type')) {
      this.headers.set('content-type', 'text/plain;charset=UTF-8')
    }
  }

  async text(): Promise<string> {
    const content = this.#use()
    return typeof content === 'string' ? content.replace(/^\uFEFF/, '') : new TextDecoder().decode(content)
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text())
  }

  async bytes(): Promise<Uint8Array> {
    const content = this.#use()
    return typeof content === 'string' ? new TextEncoder().encode(content) : content
  }

  async arrayBuffer(): Promise<ArrayBufferLike> {
    return bufferOf(await this.bytes())
  }

  [PEEK](): Data | null {
    if (this.bodyUsed) throw new TypeError('The body has already been read')
    return this.#content
  }

  #use(): Data {
    const content = this[PEEK]()
    this.bodyUsed = content !== null
    return content ?? ''
  }
}
