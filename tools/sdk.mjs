// Runs the real `sdk-commands build` inside this process, so that many scenes share one start-up.
import childProcess from 'node:child_process'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { format, stripVTControlCharacters } from 'node:util'
import { globSync } from 'tinyglobby'

const require = createRequire(import.meta.url)
const ownModules = path.resolve(import.meta.dirname, '../node_modules')

process.env.DCL_DISABLE_ANALYTICS = 'true'

// The SDK calls fs.globSync, which Node 20 lacks.
Object.assign(fs, {
  globSync: (/** @type {string} */ pattern, /** @type {{ cwd: string }} */ { cwd }) =>
    globSync(pattern, { cwd, followSymbolicLinks: false, expandDirectories: false })
})

// The SDK forks only tsc, which has no switch and takes several times as long as the build.
Object.assign(childProcess, { fork: () => childProcess.spawn(process.execPath, ['--eval', '']) })

const { initComponents } = require('@dcl/sdk-commands/dist/components')
const { runSdkCommand } = require('@dcl/sdk-commands/dist/run-command')
const components = await initComponents()

/**
 * Builds a scene in its folder, without checking types.
 * @param {string} folder an absolute path
 * @param {string[]} flags `--production`, or none for a development build
 * @throws {Error} with all that the SDK said
 */
export async function build(folder, ...flags) {
  /** @type {string[]} */
  const said = []
  const say = (/** @type {unknown[]} */ ...parts) => void said.push(format(...parts))
  const logger = { log: say, debug: say, info: say, warn: say, error: say }
  const giveBack = lendSdk(folder)
  const before = process.cwd()
  try {
    // The source map's root is taken from the working directory.
    process.chdir(folder)
    await runSdkCommand({ ...components, logger, fs: sparingOwnModules() }, 'build', ['--skip-install', ...flags])
  } catch (error) {
    said.push(error instanceof Error ? error.message : String(error))
    throw new Error(stripVTControlCharacters(said.join('\n')), { cause: error })
  } finally {
    process.chdir(before)
    giveBack()
  }
}

/**
 * Runs another of the SDK's commands.
 * @param {string} command
 * @param {string[]} parameters
 */
export async function run(command, parameters) {
  await runSdkCommand(components, command, parameters)
}

/** The SDK adds each scene's script types to its own typings, which all scenes here share. */
function sparingOwnModules() {
  return {
    ...components.fs,
    /** @type {typeof fs.promises.writeFile} */
    writeFile: async (file, ...rest) => {
      if (!String(file).startsWith(ownModules + path.sep)) await fs.promises.writeFile(file, ...rest)
    }
  }
}

/**
 * Links this checkout's packages into a scene that can reach no SDK, as its tsconfig.json needs one.
 * @param {string} folder
 * @returns {() => void} removes the link
 */
function lendSdk(folder) {
  const link = path.join(folder, 'node_modules')
  const reachable = createRequire(link).resolve.paths('@dcl/sdk') ?? []
  if (fs.existsSync(link) || reachable.some((modules) => fs.existsSync(path.join(modules, '@dcl/sdk')))) {
    return () => {}
  }
  fs.symlinkSync(ownModules, link, 'junction')
  return () => fs.unlinkSync(link)
}
