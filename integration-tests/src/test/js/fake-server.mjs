// Usage: node fake-server.mjs JOURNAL [SERVER'S FLAGS]
// Speaks the orchestrated protocol without running any script. It writes its start and each order to the
// journal, and prints whatever is posted to its own port. A scene.json's "fake" makes it misbehave.
import { appendFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createInterface } from 'node:readline'

const [journal, ...flags] = process.argv.slice(2)
const { pid, env } = process
const scenes = new Set()
let tick = 0
let mute = false

/** @param {object} entry */
const record = (entry) => appendFileSync(journal, `${JSON.stringify({ ...entry, pid, time: Date.now() })}\n`)
/** @param {string} type @param {object} [fields] */
const tell = (type, fields) => mute || console.log(`@bevy-ctl ${JSON.stringify({ type, ...fields })}`)

/** @param {{ sceneId: string, urn: string }} order */
async function add({ sceneId: scene, urn }) {
  const [, hash, baseUrl] = /^urn:decentraland:entity:(.+)\?=&baseUrl=(.+)$/.exec(urn) ?? []
  tell('scene-added', { scene })
  const entity = /** @type {{ metadata?: { fake?: string } }} */ (await (await fetch(baseUrl + encodeURIComponent(hash))).json())
  const fake = entity.metadata?.fake
  if (fake === 'crashes') process.exit(70)
  if (fake === 'breaks') return tell('scene-broken', { scene, error: 'its script threw' })
  if (fake === 'loads') return
  scenes.add(scene)
  tell('scene-live', { scene })
}

const control = createServer((request, response) => {
  mute ||= request.url === '/mute'
  request.on('data', (bytes) => process.stdout.write(bytes))
  request.on('end', () => process.stdout.write('\n', () => response.end()))
})
await new Promise((listening) => control.listen(0, '127.0.0.1', () => listening(0)))
const own = Object.entries(env).filter(([name]) => /^(PLINTH_|STATS_TOKEN)/.test(name))
const { port } = /** @type {import('node:net').AddressInfo} */ (control.address())
record({ type: 'start', port, flags, env: Object.fromEntries(own) })
tell('starting')

for await (const line of createInterface({ input: process.stdin })) {
  const order = JSON.parse(line)
  if (order.type === 'status') {
    scenes.forEach((scene) => tell('scene-status', { scene, tick: ++tick, broken: false }))
    continue
  }
  record(order)
  if (order.type === 'add-scene') await add(order)
  if (order.type === 'remove-scene') {
    scenes.delete(order.sceneId)
    tell('scene-removed', { scene: order.sceneId })
  }
}
record({ type: 'stdin-closed' })
process.exit(0)
