import { queueMicrotask } from './prelude'

export interface Event {
  type: string
}

type Listener = ((event: Event) => void) | { handleEvent(event: Event): void }

/** As much of EventTarget as a lone object needs. An `on` property runs before the listeners. */
export class Emitter {
  /** By type, each listener and whether it runs only once. */
  readonly #listeners = new Map<string, Map<Listener, boolean>>()

  addEventListener(type: string, listener: Listener | null, options?: boolean | { once?: boolean }): void {
    const listeners = this.#listeners.get(type) ?? new Map<Listener, boolean>()
    this.#listeners.set(type, listeners)
    if (listener && !listeners.has(listener)) listeners.set(listener, typeof options === 'object' && !!options?.once)
  }

  removeEventListener(type: string, listener: Listener): void {
    this.#listeners.get(type)?.delete(listener)
  }

  /** Returns whether anyone listened. */
  protected $emit(type: string, details?: object): boolean {
    const event = { type, ...details }
    // Not enumerable, so that logging an event does not log its target too.
    Object.defineProperties(event, { target: { value: this }, currentTarget: { value: this } })
    const handler: unknown = Reflect.get(this, `on${type}`)
    const listeners = this.#listeners.get(type)
    const present = [...(listeners ?? [])]
    if (typeof handler === 'function') this.#call(handler as Listener, event)
    for (const [listener, once] of present) {
      if (once ? listeners?.delete(listener) : listeners?.has(listener)) this.#call(listener, event)
    }
    return typeof handler === 'function' || present.length > 0
  }

  #call(listener: Listener, event: Event): void {
    try {
      if (typeof listener === 'function') listener.call(this, event)
      else listener.handleEvent(event)
    } catch (error) {
      // Reported as the scene's error, while the other listeners still run.
      queueMicrotask(() => {
        throw error
      })
    }
  }
}
