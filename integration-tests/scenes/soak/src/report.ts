/** Times are the machine's clock, which all the processes share. */
export const account = {
  self: '',
  /** When the last audit of the store began. */
  audited: 0,
  /** When a ray last hit the floor. */
  hit: 0,
  /** By sender, when the last message that has come was sent. */
  heard: {} as Record<string, number>,
  /** By player, when they were last seen to move. */
  moved: {} as Record<string, number>,
  /** Since the last report. */
  ticks: 0,
  messages: 0
}

export function tell(kind: 'account' | 'lost' | 'gap', facts: object) {
  console.log(`soak ${JSON.stringify({ kind, ...facts })}`)
}

export function report() {
  // The soak appends a line that sets it, which is the edit that reloads the scene.
  const revision = (globalThis as { revision?: number }).revision ?? 0
  tell('account', { ...account, revision })
  account.ticks = account.messages = 0
}
