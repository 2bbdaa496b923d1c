/** The system from which a development build of the SDK calls a scene's `main`. */
const SDK_CALLER = '_INTERNAL_startup_system'

/**
 * Whether a call of `console.error` is the SDK reporting that `main` threw, which it does in no
 * other way. It logs either from its own `catch`, or as the handler of an async `main`'s promise.
 */
export function reportsFailedMain(values: unknown[]): boolean {
  if (values.length !== 1) return false
  const caller = (new Error().stack ?? '').split('\n').slice(1).find((frame) => !frame.includes('plinth:'))
  const [error] = values
  return (caller ?? (error instanceof Error ? (error.stack ?? '') : '')).includes(SDK_CALLER)
}
