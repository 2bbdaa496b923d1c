import { AbortController, AbortSignal } from './abort'
import { fetch, Request, Response } from './fetch'
import { Headers } from './headers'
import { TextDecoder } from './text-decoder'
import { TextEncoder } from './text-encoder'
import { WebSocket } from './websocket'

Object.assign(globalThis, {
  AbortController,
  AbortSignal,
  fetch,
  Headers,
  Request,
  Response,
  TextDecoder,
  TextEncoder,
  WebSocket
})
