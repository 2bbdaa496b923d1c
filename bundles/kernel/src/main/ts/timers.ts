import type { Host } from './host'

type Callback = (...values: unknown[]) => unknown

const MAX_DELAY = 2 ** 31 - 1

/** Keeps the callbacks; the kernel keeps the time. */
export class Timers {
  private readonly pending = new Map<number, { run: () => unknown; repeats: boolean }>()
  private lastId = 0

  constructor(private readonly host: Host) {}

  globals(): object {
    const clear = (id: number) => {
      if (this.pending.delete(id)) this.host.tell('cancel', id)
    }
    const timer =
      (repeats: boolean) =>
      (callback: Callback, delay?: unknown, ...values: unknown[]) => {
        const millis = Math.min(Math.max(Math.round(Number(delay)) || 0, 0), MAX_DELAY)
        return this.add(callback, values, repeats, (id) => this.host.tell('timer', id, millis, repeats))
      }
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      setImmediate: (callback: Callback, ...values: unknown[]) =>
        this.add(callback, values, false, (id) => this.host.tell('immediate', id)),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear
    }
  }

  fire(id: number): void {
    const timer = this.pending.get(id)
    if (!timer?.repeats) this.pending.delete(id)
    timer?.run()
  }

  private add(callback: Callback, values: unknown[], repeats: boolean, schedule: (id: number) => void): number {
    if (typeof callback !== 'function') throw new TypeError('The callback must be a function')
    const id = ++this.lastId
    schedule(id)
    this.pending.set(id, { run: () => callback(...values), repeats })
    return id
  }
}
