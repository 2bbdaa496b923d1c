// Ticks a built scene on Node against a host that does nothing, and prints as its last line the
// milliseconds to the end of its first tick, the median of the later half of its ticks, and the bytes
// of its last batch.
// Usage: node script-alone.mjs FILE TICKS
import fs from 'node:fs'
import vm from 'node:vm'

const [file, ticks] = process.argv.slice(2)
let lastBatchBytes = 0

/** @type {Record<string, object>} */
const modules = {
  '~system/EngineApi': {
    crdtGetState: async () => ({ hasEntities: false, data: [] }),
    crdtSendToRenderer: async (/** @type {{data: Uint8Array}} */ { data }) => {
      lastBatchBytes = data.length
      return { data: [] }
    },
    sendBatch: async () => ({ events: [] })
  }
}

// In Node's own context, since a new one is up to twice as slow and would flatter the engine.
const scene = { exports: /** @type {{onStart(): Promise<void>, onUpdate(dt: number): Promise<void>}} */ ({}) }
const began = performance.now()
const evaluate = vm.compileFunction(fs.readFileSync(file, 'utf8'), ['require', 'module', 'exports'])
evaluate((/** @type {string} */ name) => modules[name] ?? {}, scene, scene.exports)

await scene.exports.onStart()
const times = []
let sinceLaunchMs = 0
for (let tick = 0; tick < Number(ticks); tick++) {
  const start = performance.now()
  await scene.exports.onUpdate(1 / 30)
  times.push(performance.now() - start)
  sinceLaunchMs ||= performance.now()
}
const warm = times.slice(times.length / 2).sort((a, b) => a - b)
const startMs = sinceLaunchMs - began
console.log(JSON.stringify({ startMs, sinceLaunchMs, p50: warm[warm.length >> 1], lastBatchBytes, version: process.version }))
