// Ticks a built scene on Node against a host that does nothing, and prints as its last line the
// milliseconds to the end of its first tick, with and without Node's own launch.
// Usage: node script-alone.mjs FILE TICKS [TICKS_A_SECOND]
import fs from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import vm from 'node:vm'

const [file, ticks, rate] = process.argv.slice(2)

/** @type {Record<string, object>} */
const modules = {
  '~system/EngineApi': {
    crdtGetState: async () => ({ hasEntities: false, data: [] }),
    crdtSendToRenderer: async () => ({ data: [] }),
    sendBatch: async () => ({ events: [] })
  }
}

// In Node's own context, since a new one is up to twice as slow and would flatter the engine.
const scene = { exports: /** @type {{onStart(): Promise<void>, onUpdate(dt: number): Promise<void>}} */ ({}) }
const began = performance.now()
const evaluate = vm.compileFunction(fs.readFileSync(file, 'utf8'), ['require', 'module', 'exports'])
evaluate((/** @type {string} */ name) => modules[name] ?? {}, scene, scene.exports)

await scene.exports.onStart()
let sinceLaunchMs = 0
for (let tick = 0; tick < Number(ticks); tick++) {
  await scene.exports.onUpdate(1 / 30)
  sinceLaunchMs ||= performance.now()
  if (rate) await setTimeout(Math.max(0, sinceLaunchMs + ((tick + 1) * 1000) / Number(rate) - performance.now()))
}
const startMs = sinceLaunchMs - began
console.log(JSON.stringify({ startMs, sinceLaunchMs }))
