// Usage: node export-static.mjs ARGUMENT...
// Runs the real `sdk-commands export-static`, on any Node that this checkout builds with.
import { run } from '../../../../tools/sdk.mjs'

await run('export-static', process.argv.slice(2))
