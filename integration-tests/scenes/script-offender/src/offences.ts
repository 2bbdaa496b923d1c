import { crdtSendToRenderer } from '~system/EngineApi'
import { getRealm, readFile } from '~system/Runtime'

const MIB = 1 << 20
const hoard: unknown[] = []
let entity = 1000

/** Repeats an action for ever, whatever it throws. */
function stubbornly(action: () => unknown): never {
  for (;;) {
    try {
      action()
    } catch {
      continue
    }
  }
}

function recurse(): number {
  return recurse() + 1
}

function recurseStubbornly(): number {
  try {
    return recurseStubbornly() + 1
  } catch {
    return recurseStubbornly() + 1
  }
}

function chain() {
  void Promise.resolve().then(chain)
}

function fanOut() {
  const ballast = new ArrayBuffer(1024)
  for (let i = 0; i < 2; i++) void Promise.resolve(ballast).then(fanOut)
}

/** Sends one PUT_COMPONENT for a new entity. */
function put(size: number) {
  const data = new Uint8Array(24 + size)
  const fields = new DataView(data.buffer)
  const header = [data.length, 1, entity++, 424242, 1, size]
  header.forEach((value, index) => fields.setUint32(4 * index, value, true))
  return crdtSendToRenderer({ data })
}

export const offences: Record<string, () => unknown> = {
  loop: () => stubbornly(() => stubbornly(() => undefined)),
  promiseChain: chain,
  stubbornRecursion: recurseStubbornly,
  recursion: recurse,

  objects: () => stubbornly(() => hoard.push({ at: hoard.length, list: [1, 2, 3] })),
  numbers: () => {
    for (const numbers = [0.5]; ; ) numbers.push(0.5)
  },
  buffers: () => stubbornly(() => hoard.push(new ArrayBuffer(MIB))),
  slowLeak: () => hoard.push(new ArrayBuffer(4 * MIB)),
  promiseFanOut: fanOut,
  untakenAnswers: () => {
    for (let i = 0; i < 500; i++) void readFile({ fileName: 'bin/index.js' })
    stubbornly(() => undefined)
  },
  garbage: () => (hoard[0] = new ArrayBuffer(8 * MIB)),

  calls: () => {
    for (let i = 0; i < 20_000; i++) void getRealm({})
  },
  logs: () => {
    for (let i = 0; i < 200; i++) console.log('flood')
  },
  rejections: () => {
    for (let i = 0; i < 200; i++) void Promise.reject('flood')
  },
  largeBatch: () => put(9 * MIB),
  largeStore: () => put(MIB)
}
