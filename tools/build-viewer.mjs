// Usage: node tools/build-viewer.mjs SOURCE FOLDER
// Makes the production build of the server viewer that the distribution ships.
import path from 'node:path'
import { buildStaged } from './staged-scene.mjs'

const [source, folder] = process.argv.slice(2)
await buildStaged(path.resolve(source), path.resolve(folder), '--production')
process.exit()
