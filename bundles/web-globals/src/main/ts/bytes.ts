import type { Data } from '~system/WebGlobals'

/** A view of a buffer's or a view's bytes; undefined for any other value. */
export function bytesOf(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
  return value instanceof ArrayBuffer ? new Uint8Array(value) : undefined
}

/** What the web sends for a value: its bytes as they are now, or else its text. */
export function dataOf(value: unknown): Data {
  return bytesOf(value)?.slice() ?? String(value)
}

/** A buffer of exactly these bytes, which may be their own. */
export function bufferOf(bytes: Uint8Array): ArrayBufferLike {
  return bytes.byteLength === bytes.buffer.byteLength ? bytes.buffer : bytes.slice().buffer
}
