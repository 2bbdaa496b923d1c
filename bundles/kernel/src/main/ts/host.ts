// The prelude's half of the talk with the kernel; Conversation.java is the other.

export type Send = (message: string, ...attachments: Uint8Array[]) => string

// Taken before any scene runs, since scenes may replace them.
const { parse, stringify } = JSON
const { isView } = ArrayBuffer

/** Stands for the attachment of this index. */
interface BytesMarker {
  $bytes?: unknown
}

export class Host {
  constructor(private readonly send: Send) {}

  /** Sends a message of primitives, and returns the kernel's immediate answer. */
  tell(...message: (string | number | boolean)[]): unknown {
    return answerOf(this.send(stringify(message)))
  }

  /** Sends a message that may hold objects and bytes. */
  tellWithData(...message: unknown[]): void {
    const attachments: Uint8Array[] = []
    const json = stringify(message, function (this: Record<string, unknown>, key, value: unknown) {
      // The original, because a Buffer's toJSON has already turned it into an array.
      const bytes = bytesOf(this[key])
      if (bytes) return { $bytes: attachments.push(bytes) - 1 }
      return typeof value === 'bigint' ? value.toString() : value
    })
    answerOf(this.send(json, ...attachments))
  }
}

function answerOf(json: string): unknown {
  if (json === '') return undefined
  const answer = parse(json) as { value?: unknown; error?: string }
  if (answer.error !== undefined) throw new Error(answer.error)
  return answer.value
}

function bytesOf(value: unknown): Uint8Array | undefined {
  if (isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined
}

export function decode(json: string, attachments: Uint8Array[]): unknown {
  if (attachments.length === 0) return parse(json)
  return parse(json, (_key, value: BytesMarker | null) =>
    typeof value?.$bytes === 'number' ? (attachments[value.$bytes] ?? value) : value
  )
}
