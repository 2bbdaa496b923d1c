// Builds a copy of a scene, so that its source folder stays clean. The SDK loads only when the copy is stale.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'

const root = path.resolve(import.meta.dirname, '..')
const toolchain = ['package-lock.json', 'tools/sdk.mjs', 'tools/staged-scene.mjs']

/** What a scene need not spell out. Its own file's top-level keys win. */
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

/**
 * @param {string} source
 * @param {string} folder where the copy goes
 * @param {string[]} flags for `sdk-commands build`
 */
export async function buildStaged(source, folder, ...flags) {
  const stamp = `${folder}.sha256`
  const wanted = fingerprint(source)
  if (fs.existsSync(folder) && fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === wanted) return

  fs.rmSync(stamp, { force: true })
  stage(source, folder)
  const { build } = await import('./sdk.mjs')
  await build(folder, ...flags)
  // The SDK writes main.crdt even for a scene with no composite.
  const crdt = path.join(source, 'main.crdt')
  if (fs.existsSync(crdt)) fs.copyFileSync(crdt, path.join(folder, 'main.crdt'))
  fs.writeFileSync(stamp, wanted)
}
