#!/usr/bin/env node
// What DCL_SERVER_PACKAGE names. The SDK passes only --realm, so this adds what makes a server.
import { spawn } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

/** Tells the SDK that no retry will help. */
const UNAVAILABLE = 78

const windows = process.platform === 'win32'
const name = windows ? 'plinth.cmd' : 'plinth'
// npx links a folder, so this file is still inside the installation. A packed copy is not.
const beside = path.resolve(import.meta.dirname, '../../bin', name)
const plinth = process.env.PLINTH_BIN || (fs.existsSync(beside) ? beside : name)

const given = process.argv.slice(2)
const words = ['server', ...(given.includes('--orchestrated') ? [] : ['--preview', '--server-mode']), ...given]
// Only a shell can start a .cmd file, and inside quotes it acts on nothing but these.
if (windows && [plinth, ...words].some((word) => /["%\r\n]/.test(word))) {
  console.error('plinth-server: on Windows an argument cannot hold a quote, a % or a line break.')
  process.exit(UNAVAILABLE)
}
const server = windows
  ? spawn([plinth, ...words].map((word) => `"${word}"`).join(' '), { stdio: 'inherit', shell: true })
  : spawn(plinth, words, { stdio: 'inherit' })

// Ctrl-C reaches the server by itself, and a second signal would halt it.
process.on('SIGINT', () => {})
process.on('SIGTERM', () => server.kill('SIGTERM'))
server.on('error', (error) => {
  console.error(`plinth-server: cannot start ${plinth} (${error.message}). Put Plinth's bin on PATH, or set PLINTH_BIN.`)
  process.exit(UNAVAILABLE)
})
server.on('exit', (status, signal) => process.exit(status ?? 128 + os.constants.signals[signal ?? 'SIGTERM']))
