// Usage: node tools/build-scene.mjs FOLDER...
// Builds SDK7 projects in place, with this checkout's SDK where they have none installed.
import fs from 'node:fs'
import path from 'node:path'

const folders = process.argv.slice(2).map((folder) => path.resolve(folder))
if (folders.length === 0) {
  console.error('Usage: node tools/build-scene.mjs FOLDER...')
  process.exit(2)
}

const { build } = await import('./sdk.mjs')
let status = 0
for (const folder of folders) {
  try {
    if (!fs.existsSync(path.join(folder, 'scene.json'))) throw new Error('It holds no scene.json.')
    await build(folder)
  } catch (error) {
    console.error(`${folder} did not build:\n${/** @type {Error} */ (error).message}`)
    status = 1
  }
}
// After a failed build the SDK leaves esbuild running.
process.exit(status)
