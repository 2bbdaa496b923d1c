// The decoders of the WHATWG Encoding standard that scenes and their libraries use.

export interface Sink {
  /** Takes a UTF-16 code unit. */
  unit(unit: number): void
  malformed(): void
}

export interface Encoding {
  name: string
  labels: string[]
  /** Returns how many bytes it used: all but a last sequence that is unfinished. */
  decode(bytes: Uint8Array, sink: Sink): number
}

function decodeUtf8(bytes: Uint8Array, sink: Sink): number {
  for (let at = 0; at < bytes.length; ) {
    const start = at
    const lead = bytes[at++]
    if (lead < 0x80) {
      sink.unit(lead)
      continue
    }
    if (lead < 0xc2 || lead > 0xf4) {
      sink.malformed()
      continue
    }
    let missing = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3
    let point = lead & (0x3f >> missing)
    // The second byte's range rules out overlong forms, surrogates and points past U+10FFFF.
    let lowest = lead === 0xe0 ? 0xa0 : lead === 0xf0 ? 0x90 : 0x80
    let highest = lead === 0xed ? 0x9f : lead === 0xf4 ? 0x8f : 0xbf
    for (; missing > 0; missing--, at++) {
      if (at === bytes.length) return start
      if (bytes[at] < lowest || bytes[at] > highest) break
      point = (point << 6) | (bytes[at] & 0x3f)
      lowest = 0x80
      highest = 0xbf
    }
    if (missing > 0) {
      sink.malformed()
    } else if (point > 0xffff) {
      sink.unit(0xd800 | ((point - 0x10000) >> 10))
      sink.unit(0xdc00 | (point & 0x3ff))
    } else {
      sink.unit(point)
    }
  }
  return bytes.length
}

function decodeUtf16(bytes: Uint8Array, sink: Sink, littleEndian: boolean): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  let at = 0
  for (; at + 2 <= bytes.length; at += 2) {
    const unit = view.getUint16(at, littleEndian)
    if (unit < 0xd800 || unit > 0xdfff) {
      sink.unit(unit)
    } else if (unit < 0xdc00 && at + 4 > bytes.length) {
      break
    } else if (unit < 0xdc00 && (view.getUint16(at + 2, littleEndian) & 0xfc00) === 0xdc00) {
      sink.unit(unit)
      sink.unit(view.getUint16((at += 2), littleEndian))
    } else {
      sink.malformed()
    }
  }
  return at
}

/** Bytes 0x80 to 0x9F; the others are their own code points. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ'

function decodeWindows1252(bytes: Uint8Array, sink: Sink): number {
  for (const byte of bytes) sink.unit(byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte)
  return bytes.length
}

export const ENCODINGS: Encoding[] = [
  { name: 'utf-8', labels: ['utf8', 'unicode-1-1-utf-8'], decode: decodeUtf8 },
  { name: 'utf-16le', labels: ['utf-16', 'ucs-2', 'unicode'], decode: (bytes, sink) => decodeUtf16(bytes, sink, true) },
  { name: 'utf-16be', labels: [], decode: (bytes, sink) => decodeUtf16(bytes, sink, false) },
  { name: 'windows-1252', labels: ['ascii', 'us-ascii', 'latin1', 'iso-8859-1', 'cp1252'], decode: decodeWindows1252 }
]
