// ConformanceTest names lines of this file.
export function failNow() {
  throw new RangeError('thrown in a timer')
}

export async function failLater() {
  await Promise.resolve()
  throw new Error('nobody awaits this')
}
