import { say } from './say'

declare function queueMicrotask(callback: () => void): void
declare function setImmediate(callback: () => void): void

const after = (millis: number) => new Promise<void>((resolve) => setTimeout(resolve, millis))

async function promises() {
  const order: string[] = []
  const note = (step: string) => () => void order.push(step)
  setImmediate(() => {
    note('immediate')()
    void Promise.resolve().then(note('its-job'))
  })
  setImmediate(note('next-immediate'))
  void Promise.resolve().then(note('then')).then(note('chained'))
  queueMicrotask(note('microtask'))
  void (async () => {
    note('async')()
    await null
    note('awaited')()
  })()
  note('sync')()
  await after(0)
  say('promises', ...order)
}

async function timers() {
  const order: string[] = []
  const start = Date.now()
  setTimeout(() => order.push('200'), 200)
  setTimeout(() => order.push('50'), 50)
  setTimeout(() => order.push('50-too'), 50)
  clearTimeout(setTimeout(() => order.push('cleared'), 10))
  let beats = 0
  const interval = setInterval(() => {
    order.push('beat')
    if (++beats === 2) clearInterval(interval)
  }, 80)
  await after(300)
  say('timers', ...order, Math.round((Date.now() - start) / 100))
}

export async function ordering() {
  await promises()
  await timers()
}
