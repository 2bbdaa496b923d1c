/** A first byte's marker bits, by the length of its sequence. */
const LEADS = [0, 0, 0xc0, 0xe0, 0xf0]

export class TextEncoder {
  readonly encoding = 'utf-8'

  encode(input: string = ''): Uint8Array {
    const text = String(input)
    const bytes = new Uint8Array(utf8Length(text))
    this.encodeInto(text, bytes)
    return bytes
  }

  encodeInto(input: string, bytes: Uint8Array): { read: number; written: number } {
    const text = String(input)
    let read = 0
    let written = 0
    while (read < text.length) {
      const point = scalarAt(text, read)
      const size = sizeOf(point)
      if (written + size > bytes.length) break
      let shift = 6 * (size - 1)
      bytes[written++] = LEADS[size] | (point >> shift)
      while ((shift -= 6) >= 0) bytes[written++] = 0x80 | ((point >> shift) & 0x3f)
      read += size === 4 ? 2 : 1
    }
    return { read, written }
  }
}

export function utf8Length(text: string): number {
  let length = 0
  for (let read = 0; read < text.length; ) {
    const size = sizeOf(scalarAt(text, read))
    length += size
    read += size === 4 ? 2 : 1
  }
  return length
}

/** A lone surrogate counts as U+FFFD. */
function scalarAt(text: string, index: number): number {
  const point = text.codePointAt(index) ?? 0
  return point >= 0xd800 && point <= 0xdfff ? 0xfffd : point
}

function sizeOf(point: number): number {
  return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4
}
