import { say, thrownBy } from './say'

declare function require(name: '~system/Probe'): {
  echo(request: { parts: unknown[] }): Promise<{ parts: Uint8Array[] }>
}

class Packet extends Uint8Array {}

export async function bytes() {
  const { echo } = require('~system/Probe')
  const sent = Uint8Array.of(0, 1, 127, 128, 255)
  const answer = echo({ parts: [sent.subarray(1, 4), new Uint8Array(), sent.buffer, Uint16Array.of(258)] })
  sent.fill(9)
  const { parts } = await answer
  say('bytes', ...parts.map((part) => `[${part}]`))

  const first = parts[0]
  first[0] = 42
  say('byte arrays', first.constructor === Uint8Array, first.buffer instanceof ArrayBuffer, first.buffer.byteLength, first)

  const large = new Uint8Array(1 << 20)
  large[large.length - 1] = 7
  const [copy] = (await echo({ parts: [large] })).parts
  say('large bytes', copy.length, copy[copy.length - 1])

  say(
    'typed arrays',
    new Packet(2).subarray(1) instanceof Packet,
    new Float32Array(new ArrayBuffer(16), 4, 2).length,
    new Int8Array(new Set([1, 2])),
    new Uint8Array({ length: 1, 0: 5 }),
    new ArrayBuffer(8).slice(2).byteLength,
    Float64Array.BYTES_PER_ELEMENT,
    Uint8Array.name,
    thrownBy(() => Reflect.apply(Uint8Array, undefined, [1]))
  )
  say('huge buffers', thrownBy(() => new ArrayBuffer(2e9)), thrownBy(() => new Float64Array(2e8)))
}
