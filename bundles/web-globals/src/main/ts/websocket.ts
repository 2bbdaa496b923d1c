import * as host from '~system/WebGlobals'
import { bufferOf, bytesOf } from './bytes'
import { messageOf, namedError } from './errors'
import { Emitter, type Event } from './events'
import { console, setImmediate } from './prelude'
import { utf8Length } from './text-encoder'

const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 }
const ABNORMAL_CLOSE = 1006
const MAX_REASON_BYTES = 123

type Handler = ((event: Event) => void) | null

let lastId = 0

export class WebSocket extends Emitter {
  readonly url: string
  readonly extensions = ''
  /** There is no Blob, so binary messages are ArrayBuffers whatever this says. */
  binaryType = 'arraybuffer'
  protocol = ''
  readyState = STATES.CONNECTING
  bufferedAmount = 0
  onopen: Handler = null
  onmessage: Handler = null
  onerror: Handler = null
  onclose: Handler = null
  readonly #id = ++lastId

  static {
    Object.assign(this, STATES)
    Object.assign(this.prototype, STATES)
  }

  constructor(url: unknown, protocols?: unknown) {
    super()
    this.url = String(url).trim().replace(/^http/i, 'ws')
    if (!/^wss?:\/\//i.test(this.url)) throw namedError('SyntaxError', 'A WebSocket URL must start with ws:// or wss://')
    // Libraries that also serve Node pass an options object here, which names no subprotocol.
    const offered = Array.isArray(protocols) ? protocols : typeof protocols === 'string' && protocols ? [protocols] : []
    void this.#run(offered.map(String))
      .catch((error: unknown) => ({ code: ABNORMAL_CLOSE, reason: '', failure: messageOf(error) }))
      .then((closed) => this.#end(closed))
  }

  send(message: unknown): void {
    if (this.readyState === STATES.CONNECTING) throw namedError('InvalidStateError', 'The WebSocket is still connecting')
    if (this.readyState !== STATES.OPEN) return
    const data = bytesOf(message) ?? String(message)
    const size = typeof data === 'string' ? utf8Length(data) : data.length
    const sent = () => (this.bufferedAmount -= size)
    this.bufferedAmount += size
    // A failure to send shows as the socket's close.
    host.send({ id: this.#id, data }).then(sent, sent)
  }

  close(code?: number, reason: string = ''): void {
    if (code !== undefined && code !== 1000 && !(code >= 3000 && code <= 4999)) {
      throw namedError('InvalidAccessError', 'A close code must be 1000, or from 3000 to 4999')
    }
    if (utf8Length(String(reason)) > MAX_REASON_BYTES) {
      throw namedError('SyntaxError', `A close reason must be at most ${MAX_REASON_BYTES} bytes`)
    }
    if (this.readyState >= STATES.CLOSING) return
    this.readyState = STATES.CLOSING
    void host.close({ id: this.#id, code: code ?? (reason ? 1000 : undefined), reason: String(reason) })
  }

  async #run(protocols: string[]): Promise<host.Closed> {
    const id = this.#id
    this.protocol = (await host.connect({ id, url: this.url, protocols })).protocol
    if (this.readyState === STATES.CONNECTING) {
      this.readyState = STATES.OPEN
      this.$emit('open')
    }
    for (;;) {
      const { events } = await host.receive({ id })
      for (const [index, event] of events.entries()) {
        // Each event is a task, so that code which awaits one is listening again before the next.
        if (index > 0) await new Promise<void>((resolve) => setImmediate(resolve))
        if (!('data' in event)) return event
        if (this.readyState !== STATES.OPEN) continue
        this.$emit('message', { data: typeof event.data === 'string' ? event.data : bufferOf(event.data) })
      }
    }
  }

  #end({ code, reason, failure }: host.Closed): void {
    this.readyState = STATES.CLOSED
    if (failure && !this.$emit('error', { message: failure })) console.warn(`A WebSocket failed: ${failure}`)
    this.$emit('close', { code, reason, wasClean: !failure })
  }
}
