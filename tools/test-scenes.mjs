// Builds the integration tests' scenes as they are asked for: reads one name a line, and answers
// each with a line of JSON, {folder} or {error}. The SDK loads only when a scene is stale.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { globSync } from 'tinyglobby'

const root = path.resolve(import.meta.dirname, '..')
const toolchain = ['package-lock.json', 'tools/sdk.mjs', 'tools/test-scenes.mjs']

/** What a test scene need not spell out. Its own file's top-level keys win. */
const defaults = {
  'package.json': { private: true },
  'tsconfig.json': { extends: '@dcl/sdk/types/tsconfig.ecs7.json', include: ['src'] },
  'scene.json': { runtimeVersion: '7', main: 'bin/index.js', scene: { base: '0,0', parcels: ['0,0'] } }
}

/** @param {string} source */
function fingerprint(source) {
  const hash = createHash('sha256')
  const own = globSync('**', { cwd: source, dot: true, absolute: true }).sort()
  for (const file of [...toolchain.map((name) => path.join(root, name)), ...own]) {
    hash.update(`${file}\0`).update(fs.readFileSync(file))
  }
  return hash.digest('hex')
}

/**
 * @param {string} source
 * @param {string} folder
 */
function stage(source, folder) {
  fs.rmSync(folder, { recursive: true, force: true })
  fs.cpSync(source, folder, { recursive: true })
  for (const [name, values] of Object.entries(defaults)) {
    const file = path.join(folder, name)
    const own = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : {}
    fs.writeFileSync(file, JSON.stringify({ ...values, ...own }, null, 2))
  }
}

/** @param {string} name */
async function built(name) {
  const source = path.join(root, 'integration-tests/scenes', name)
  if (!/^\w[\w.-]*$/.test(name) || !fs.existsSync(source)) throw new Error(`There is no ${source}`)
  const folder = path.join(root, 'integration-tests/target/scenes', name)
  const stamp = `${folder}.sha256`
  const wanted = fingerprint(source)
  if (fs.existsSync(folder) && fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === wanted) return folder

  fs.rmSync(stamp, { force: true })
  stage(source, folder)
  const { build } = await import('./sdk.mjs')
  await build(folder)
  // The SDK writes main.crdt even for a scene with no composite.
  const crdt = path.join(source, 'main.crdt')
  if (fs.existsSync(crdt)) fs.copyFileSync(crdt, path.join(folder, 'main.crdt'))
  fs.writeFileSync(stamp, wanted)
  return folder
}

for await (const name of createInterface({ input: process.stdin })) {
  const answer = await built(name).then(
    (folder) => ({ folder }),
    (/** @type {Error} */ error) => ({ error: error.message })
  )
  console.log(JSON.stringify(answer))
}
process.exit()
