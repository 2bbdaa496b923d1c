// Checks what comes from other processes.
import { engine, PlayerIdentityData, Transform } from '@dcl/sdk/ecs'
import { sendBinary } from '~system/CommunicationsController'
import { account, tell } from './report'

/** Each tick sends a numbered message, on the channel that carries syncEntity's CRDT messages. */
export function correspond() {
  const run = Date.now()
  const latest = new Map<string, { serial: number; sent: number }>()
  let serials = 0

  function hear(framed: Uint8Array) {
    const sender = String.fromCharCode(...framed.slice(1, 1 + framed[0]))
    const [theirRun, serial, sent] = new Float64Array(framed.slice(1 + framed[0]).buffer)
    const last = latest.get(`${sender} ${theirRun}`)
    if (last && serial <= last.serial) {
      tell('lost', { what: `message ${serial} of ${sender} came after message ${last.serial}` })
      return
    }
    if (last && serial > last.serial + 1) {
      tell('gap', { sender, missed: serial - last.serial - 1, from: last.sent, to: Date.now() })
    }
    latest.set(`${sender} ${theirRun}`, { serial, sent })
    account.heard[sender] = sent
    account.messages++
  }

  engine.addSystem(() => {
    const message = new Uint8Array(Float64Array.of(run, ++serials, Date.now()).buffer)
    void sendBinary({ data: [message], peerData: [] }).then(
      ({ data }) => data.forEach(hear),
      (error) => tell('lost', { what: `sendBinary failed: ${error}` })
    )
  })
}

export function watchPlayers() {
  const places = new Map<string, number>()
  engine.addSystem(() => {
    for (const [, { address }, { position }] of engine.getEntitiesWith(PlayerIdentityData, Transform)) {
      if (Math.abs((places.get(address) ?? position.x) - position.x) > 0.01) account.moved[address] = Date.now()
      places.set(address, position.x)
    }
  })
}
