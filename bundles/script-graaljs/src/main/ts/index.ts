// What runs between Java and the prelude, so that no Java object reaches a scene.

interface Prelude {
  load(script: unknown): void
  receive(message: string, ...attachments: Uint8Array[]): void
  unhandledRejection(reason: unknown): void
}
type Send = (message: string, ...attachments: Uint8Array[]) => string

declare const Graal: { setUnhandledPromiseRejectionHandler(handler: (reason: unknown) => void): void }

// Taken before any scene runs, because scenes replace built-ins with polyfills.
const { ArrayBuffer, Uint8Array: Bytes, Error } = globalThis
const { apply } = Reflect
const { set } = Bytes.prototype

/** A view of a Java buffer is slow to read and cannot be transferred, so scripts get a copy. */
function copy(javaBuffer: unknown, length: number): Uint8Array {
  const bytes = new Bytes(length)
  // GraalJS's ArrayBuffer constructor also wraps a Java buffer.
  apply(set, bytes, [new Bytes(new ArrayBuffer(javaBuffer as number))])
  return bytes
}

export function connect(makePrelude: (send: Send) => Prelude, host: Send) {
  const graal = Graal
  Reflect.deleteProperty(globalThis, 'Graal')
  const prelude = makePrelude((...parts) => {
    try {
      return apply(host, undefined, parts)
    } catch (failure) {
      throw new Error(`The host did not take a message: ${(failure as Error).message}`)
    }
  })
  graal.setUnhandledPromiseRejectionHandler((reason) => prelude.unhandledRejection(reason))
  return {
    load: (script: unknown) => void prelude.load(script),
    /** Takes the message, then each attachment's buffer and length. */
    receive(...parts: unknown[]) {
      const received = [parts[0]]
      for (let i = 1; i < parts.length; i += 2) {
        received[received.length] = copy(parts[i], parts[i + 1] as number)
      }
      apply(prelude.receive, prelude, received)
    },
  }
}
