// Seeded, mostly malformed inputs, with what Node's own TextDecoder and TextEncoder make of them.

const BYTES = [0, 0x41, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbb, 0xbf, 0xc1, 0xc2, 0xd8, 0xdc, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5]
const UNITS = [0, 0x41, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xfeff, 0xffff]

export function textCases() {
  let seed = 7
  const below = (/** @type {number} */ bound) => (seed = (seed * 48271) % 2147483647) % bound
  const some = (/** @type {number[]} */ pool) => Array.from({ length: below(9) }, () => pool[below(pool.length)])

  const encoded = Array.from({ length: 300 }, () => {
    const text = String.fromCharCode(...some(UNITS))
    return { text, bytes: [...new TextEncoder().encode(text)] }
  })
  const inputs = [...encoded.map(({ bytes }) => bytes), ...encoded.map(() => some(BYTES))]
  const decoded = ['utf-8', 'utf-16le', 'utf-16be'].flatMap((label) =>
    inputs.map((bytes) => ({ label, bytes, text: new TextDecoder(label).decode(Uint8Array.from(bytes)) }))
  )
  return { encoded, decoded }
}
