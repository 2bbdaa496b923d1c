type Constructor = (new (...parts: unknown[]) => object) & { BYTES_PER_ELEMENT?: number }

const { RangeError } = globalThis
const { apply, construct, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, ownKeys, setPrototypeOf } = Reflect

/**
 * Refuses any one buffer above the heap limit. V8 would grant gigabytes, and a single `fill` would
 * then take them from the machine before the script could be stopped.
 */
export function capBuffers(limit: number): void {
  const typedArray = getPrototypeOf(Uint8Array)
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    const value: unknown = Reflect.get(globalThis, name)
    if (value === ArrayBuffer || (typeof value === 'function' && getPrototypeOf(value) === typedArray)) {
      Reflect.set(globalThis, name, capped(value as Constructor, limit))
    }
  }
  for (const name of ['resize', 'transfer', 'transferToFixedLength']) {
    const grow = Reflect.get(ArrayBuffer.prototype, name) as (length?: number) => unknown
    Reflect.set(ArrayBuffer.prototype, name, function (this: ArrayBuffer, length?: number) {
      return apply(grow, this, [length === undefined ? length : atMost(+length, limit)])
    })
  }
}

function atMost(length: number, longest: number): number {
  if (length > longest) {
    throw new RangeError('Array buffer allocation failed')
  }
  return length
}

/** A plain function that looks like the constructor. V8 inlines it, as it would not a proxy. */
function capped(real: Constructor, limit: number): unknown {
  const isBuffer = real.BYTES_PER_ELEMENT === undefined
  const longest = limit / (real.BYTES_PER_ELEMENT ?? 1)
  function stand(source: unknown, second: unknown, third: unknown): object {
    if (isBuffer || typeof source !== 'object') {
      source = atMost(+(source as number), longest)
    } else if (source !== null) {
      atMost((source as ArrayLike<unknown>).length, longest)
    }
    return new.target === stand ? new real(source, second, third) : construct(real, [source, second, third], new.target)
  }
  for (const key of ownKeys(real)) {
    defineProperty(stand, key, getOwnPropertyDescriptor(real, key) as PropertyDescriptor)
  }
  setPrototypeOf(stand, getPrototypeOf(real))
  defineProperty(real.prototype as object, 'constructor', { value: stand })
  return stand
}
