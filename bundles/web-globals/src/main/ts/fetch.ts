import * as host from '~system/WebGlobals'
import type { AbortSignal } from './abort'
import { Body, PEEK } from './body'
import { messageOf, namedError } from './errors'
import { Headers, type HeadersInit } from './headers'

interface RequestInit {
  method?: string
  headers?: HeadersInit
  body?: unknown
  redirect?: string
  signal?: AbortSignal | null
  /** Decentraland's addition, in milliseconds. */
  timeout?: number
}

interface ResponseInit {
  status?: number
  statusText?: string
  headers?: HeadersInit
}

export class Request extends Body {
  readonly url: string
  readonly method: string
  readonly redirect: string
  readonly signal: AbortSignal | null

  constructor(input: unknown, init?: RequestInit | null) {
    const base = input instanceof Request ? input : undefined
    super(init?.body ?? base?.[PEEK](), init?.headers ?? base?.headers)
    this.url = base?.url ?? String(input)
    this.method = String(init?.method || base?.method || 'GET').toUpperCase()
    this.redirect = init?.redirect ?? base?.redirect ?? 'follow'
    this.signal = init?.signal ?? base?.signal ?? null
  }

  clone(): Request {
    return new Request(this)
  }
}

export class Response extends Body {
  readonly status: number
  readonly statusText: string
  readonly ok: boolean
  readonly url: string = ''
  readonly redirected: boolean = false
  readonly type: string = 'default'

  constructor(content?: unknown, init?: ResponseInit | null) {
    super(content, init?.headers)
    this.status = init?.status ?? 200
    this.statusText = init?.statusText ?? ''
    this.ok = this.status >= 200 && this.status < 300
  }

  clone(): Response {
    return Object.assign(new Response(this[PEEK]()), this, { headers: new Headers(this.headers) })
  }
}

let lastId = 0

export async function fetch(input: unknown, init?: RequestInit | null): Promise<Response> {
  const request = new Request(input, init)
  const { url, method, redirect, signal } = request
  // A signal from a scene's own polyfill may have no reason.
  const abortReason = () => signal?.reason ?? namedError('AbortError', 'The operation was aborted')
  if (signal?.aborted) throw abortReason()

  const id = ++lastId
  const headers = Object.fromEntries(request.headers)
  const { body, ...head } = await new Promise<host.Fetched>((resolve, reject) => {
    const abort = () => {
      reject(abortReason())
      host.abort({ id }).catch(reject)
    }
    signal?.addEventListener('abort', abort)
    host
      .fetch({ id, url, method, headers, body: request[PEEK](), redirect, timeout: init?.timeout })
      .finally(() => signal?.removeEventListener('abort', abort))
      .then(resolve, (error: unknown) => reject(new TypeError(`fetch failed: ${messageOf(error)}`)))
  })
  return Object.assign(new Response(body, head), head, { type: 'basic', headers: new Headers(head.headers) })
}
