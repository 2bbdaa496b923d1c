export function say(topic: string, ...findings: unknown[]) {
  console.log(`${topic}: ${findings.map(String).join(' ')}`)
}

/** The name of what an action throws. */
export function thrownBy(action: () => unknown): string {
  try {
    action()
    return 'nothing'
  } catch (error) {
    return (error as Error).name
  }
}
