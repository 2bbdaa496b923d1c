import { namedError } from './errors'
import { Emitter, type Event } from './events'
import { setTimeout } from './prelude'

const ABORT = Symbol('abort')

export class AbortSignal extends Emitter {
  aborted = false
  reason: unknown = undefined
  onabort: ((event: Event) => void) | null = null

  static abort(reason?: unknown): AbortSignal {
    const signal = new AbortSignal()
    signal[ABORT](reason)
    return signal
  }

  static timeout(millis: number): AbortSignal {
    const signal = new AbortSignal()
    setTimeout(() => signal[ABORT](namedError('TimeoutError', 'The operation timed out')), millis)
    return signal
  }

  static any(sources: Iterable<AbortSignal>): AbortSignal {
    const signal = new AbortSignal()
    for (const source of sources) {
      if (source.aborted) signal[ABORT](source.reason)
      else source.addEventListener('abort', () => signal[ABORT](source.reason))
    }
    return signal
  }

  throwIfAborted(): void {
    if (this.aborted) throw this.reason
  }

  [ABORT](reason: unknown = namedError('AbortError', 'The operation was aborted')): void {
    if (this.aborted) return
    this.aborted = true
    this.reason = reason
    this.$emit('abort')
  }
}

export class AbortController {
  readonly signal = new AbortSignal()

  abort(reason?: unknown): void {
    this.signal[ABORT](reason)
  }
}
