// What runs between Java and the prelude.
import { capBuffers } from './buffers'

interface Prelude {
  load(script: unknown): void
  receive(message: string, ...attachments: Uint8Array[]): void
  unhandledRejection(reason: unknown): void
}
type Send = (message: string, ...attachments: Uint8Array[]) => string

/** Memory that the heap limit would not see, or a way to block the script's thread. */
const WITHHELD = ['WebAssembly', 'SharedArrayBuffer', 'Atomics', 'console']

// Taken before any scene runs, because scenes replace built-ins with polyfills.
const { Uint8Array: Bytes } = globalThis
const { apply } = Reflect
const typedArray = Object.getPrototypeOf(Bytes.prototype) as object
const { fromCharCode } = String
const codeAt = Function.prototype.call.bind(String.prototype.charCodeAt) as (text: string, index: number) => number
const [bufferOf, offsetOf, lengthOf] = ['buffer', 'byteOffset', 'byteLength'].map(
  (name) => Function.prototype.call.bind(Reflect.getOwnPropertyDescriptor(typedArray, name)!.get!) as (bytes: Uint8Array) => unknown
)

/** Takes a buffer, or text with a character for each byte. */
function bytesOf(attachment: ArrayBuffer | string): Uint8Array {
  if (typeof attachment !== 'string') return new Bytes(attachment)
  const bytes = new Bytes(attachment.length)
  for (let i = 0; i < attachment.length; i++) bytes[i] = codeAt(attachment, i)
  return bytes
}

function textOf(bytes: Uint8Array, length: number): string {
  let text = ''
  for (let i = 0; i < length; i++) text += fromCharCode(bytes[i])
  return text
}

export function connect(
  makePrelude: (send: Send) => Prelude,
  host: (...parts: unknown[]) => string,
  heapBytes: number,
  longestAsText: number,
) {
  WITHHELD.forEach((name) => Reflect.deleteProperty(globalThis, name))
  capBuffers(heapBytes)
  const prelude = makePrelude((message, ...attachments) => {
    const parts: unknown[] = [message]
    for (let i = 0; i < attachments.length; i++) {
      const bytes = attachments[i]
      const length = lengthOf(bytes) as number
      if (length <= longestAsText) {
        parts[parts.length] = textOf(bytes, length)
      } else {
        parts[parts.length] = bufferOf(bytes)
        parts[parts.length] = offsetOf(bytes)
        parts[parts.length] = length
      }
    }
    return apply(host, undefined, parts)
  })
  return {
    load: (script: unknown) => prelude.load(script),
    unhandledRejection: (reason: unknown) => prelude.unhandledRejection(reason),
    /** Takes the message, then each attachment. */
    receive(...parts: unknown[]) {
      for (let i = 1; i < parts.length; i++) {
        parts[i] = bytesOf(parts[i] as ArrayBuffer | string)
      }
      apply(prelude.receive, prelude, parts)
    },
  }
}
