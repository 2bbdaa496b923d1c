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
const { apply, get } = Reflect
const typedArray = Object.getPrototypeOf(Bytes.prototype) as object

export function connect(
  makePrelude: (send: Send) => Prelude,
  host: (...parts: unknown[]) => string,
  heapBytes: number,
) {
  WITHHELD.forEach((name) => Reflect.deleteProperty(globalThis, name))
  capBuffers(heapBytes)
  const prelude = makePrelude((message, ...attachments) => {
    const parts: unknown[] = [message]
    for (let i = 0; i < attachments.length; i++) {
      parts[parts.length] = get(typedArray, 'buffer', attachments[i])
      parts[parts.length] = get(typedArray, 'byteOffset', attachments[i])
      parts[parts.length] = get(typedArray, 'byteLength', attachments[i])
    }
    return apply(host, undefined, parts)
  })
  return {
    load: (script: unknown) => prelude.load(script),
    unhandledRejection: (reason: unknown) => prelude.unhandledRejection(reason),
    /** Takes the message, then each attachment's buffer. */
    receive(...parts: unknown[]) {
      for (let i = 1; i < parts.length; i++) {
        parts[i] = new Bytes(parts[i] as ArrayBuffer)
      }
      apply(prelude.receive, prelude, parts)
    },
  }
}
