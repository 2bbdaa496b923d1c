// What the kernel's prelude defines, taken before a scene can replace it.
export const { console, queueMicrotask, setImmediate, setTimeout } = globalThis as unknown as {
  console: { warn(message: string): void }
  queueMicrotask(callback: () => void): void
  setImmediate(callback: () => void): unknown
  setTimeout(callback: () => void, millis: number): number
}
