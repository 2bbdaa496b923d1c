import { format } from './describe'
import type { Host } from './host'

type Method = (...values: unknown[]) => void

export function createConsole(host: Host, now: () => number, onError: (values: unknown[]) => void): Record<string, Method> {
  const writer =
    (level: string): Method =>
    (...values) => {
      host.tell(level, format(values))
      if (level === 'error') onError(values)
    }
  const [log, warn, error] = [writer('log'), writer('warn'), writer('error')] as const
  const counts = new Map<unknown, number>()
  const starts = new Map<unknown, number>()
  const timeLog: Method = (label = 'default') => {
    const start = starts.get(label)
    if (start !== undefined) log(`${format([label])}: ${(now() - start).toFixed(3)} ms`)
  }
  const heading: Method = (...values) => {
    if (values.length > 0) log(...values)
  }
  // A log is lines of text: it has no indentation to end and no screen to clear.
  const ignore: Method = () => undefined
  return {
    log,
    info: log,
    debug: log,
    dir: log,
    table: log,
    warn,
    error,
    group: heading,
    groupCollapsed: heading,
    groupEnd: ignore,
    clear: ignore,
    trace: (...values) => log(Object.assign(new Error(format(values)), { name: 'Trace' })),
    assert: (condition, ...values) => {
      if (!condition) error(values.length ? `Assertion failed: ${format(values)}` : 'Assertion failed')
    },
    count: (label = 'default') => {
      const count = (counts.get(label) ?? 0) + 1
      counts.set(label, count)
      log(`${format([label])}: ${count}`)
    },
    countReset: (label = 'default') => void counts.delete(label),
    time: (label = 'default') => void starts.set(label, now()),
    timeLog,
    timeEnd: (label = 'default') => {
      timeLog(label)
      starts.delete(label)
    }
  }
}
