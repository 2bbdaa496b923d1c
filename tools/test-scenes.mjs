// Builds the integration tests' scenes as they are asked for: reads one name a line, and answers
// each with a line of JSON, {folder} or {error}.
import fs from 'node:fs'
import path from 'node:path'
import { createInterface } from 'node:readline'
import { buildStaged } from './staged-scene.mjs'

const root = path.resolve(import.meta.dirname, '..')

/** @param {string} name */
async function built(name) {
  const source = path.join(root, 'integration-tests/scenes', name)
  if (!/^\w[\w.-]*$/.test(name) || !fs.existsSync(source)) throw new Error(`There is no ${source}`)
  const folder = path.join(root, 'integration-tests/target/scenes', name)
  await buildStaged(source, folder)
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
