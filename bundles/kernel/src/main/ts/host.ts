// The prelude's half of the talk with the kernel; Conversation.java is the other.

export type Send = (message: string, ...attachments: Uint8Array[]) => string

// Taken before any scene runs, since scenes may replace them.
const { parse, stringify } = JSON
const { isView } = ArrayBuffer
const { isArray } = Array
const { keys } = Object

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
  const message: unknown = parse(json)
  return attachments.length === 0 ? message : attach(message, attachments)
}

/** Puts bytes in their markers' places. A reviver would take `parse` off its fast path. */
function attach(value: unknown, attachments: Uint8Array[]): unknown {
  if (typeof value !== 'object' || value === null) return value
  const index = (value as BytesMarker).$bytes
  if (typeof index === 'number') return attachments[index] ?? value
  const members = value as Record<string | number, unknown>
  const names = isArray(value) ? undefined : keys(value)
  const count = (names ?? (value as unknown[])).length
  for (let i = 0; i < count; i++) {
    const key = names ? names[i] : i
    members[key] = attach(members[key], attachments)
  }
  return value
}
