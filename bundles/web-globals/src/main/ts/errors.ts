/** Stands in for a DOMException, which scripts tell apart by name. */
export function namedError(name: string, message: string): Error {
  return Object.assign(new Error(message), { name })
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
