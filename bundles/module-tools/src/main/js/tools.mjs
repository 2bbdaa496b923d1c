// Usage: node tools.mjs FOLDER PROTOC
// Fills the distribution's lib/tools with what builds a module and its scene where there is no Node.
import { buildSync } from 'esbuild'
import fs from 'node:fs'
import path from 'node:path'

const [folder, protoc] = process.argv.slice(2)
const packages = path.resolve(import.meta.dirname, '../../../../../node_modules')
const suffix = process.platform === 'win32' ? '.exe' : ''

/** What a scene may import. Chunks are shared between them, so there is one `engine`. */
const imports = [
  ...['', '/ecs', '/math', '/message-bus', '/network', '/observables', '/platform', '/players', '/react-ecs', '/testing'].map(
    (part) => `@dcl/sdk${part}`
  ),
  'protobufjs/minimal'
]

/** @param {string} name @param {string} text */
function write(name, text) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
  fs.writeFileSync(path.join(folder, name), text)
}

/** @param {string} name @param {string} source */
function addProgram(name, source) {
  const target = path.join(folder, name + suffix)
  // A program that is running cannot be written to.
  fs.rmSync(target, { force: true })
  fs.copyFileSync(source, target)
  fs.chmodSync(target, 0o755)
}

/** Bundles the SDK, and returns the names of the packages that went into it. */
function addSdk() {
  const outdir = path.join(folder, 'sdk')
  fs.rmSync(outdir, { recursive: true, force: true })
  const { metafile } = buildSync({
    absWorkingDir: packages,
    entryPoints: Object.fromEntries(imports.map((name) => [`${name}/index`, name])),
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    target: 'es2020',
    external: ['~system/*', '~sdk/*'],
    define: { 'process.env.NODE_ENV': '"production"' },
    legalComments: 'inline',
    logLevel: 'error',
    metafile: true
  })
  // The SDK's own build makes this module from a scene's composites.
  write('sdk/~sdk/all-composites.js', 'export const compositeFromLoader = {}\n')
  write('tsconfig.json', JSON.stringify({ compilerOptions: { jsxFactory: 'ReactEcs.createElement', useDefineForClassFields: false } }))
  return new Set(Object.keys(metafile.inputs).flatMap((file) => /^(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []))
}

/** @param {Iterable<string>} names */
function addLicences(names) {
  const notices = [...names].sort().map((name) => {
    const home = path.join(packages, name)
    const { version, license } = JSON.parse(fs.readFileSync(path.join(home, 'package.json'), 'utf8'))
    const texts = fs.readdirSync(home).filter((file) => /^licen[cs]e/i.test(file))
    return [`== ${name} ${version} (${license})\n`, ...texts.map((file) => fs.readFileSync(path.join(home, file), 'utf8'))].join('\n')
  })
  write('LICENSES.txt', [...notices, '== protoc (BSD-3-Clause)\n\nIts notice heads proto/google/protobuf/descriptor.proto.\n'].join('\n'))
}

addProgram('protoc', protoc)
addProgram('esbuild', path.join(packages, `@esbuild/${process.platform}-${process.arch}`, suffix ? 'esbuild.exe' : 'bin/esbuild'))
for (const part of ['decentraland/common', 'decentraland/sdk/components/common']) {
  fs.cpSync(path.join(packages, '@dcl/protocol/proto', part), path.join(folder, 'proto', part), { recursive: true })
}
addLicences([...addSdk(), 'esbuild', '@dcl/protocol'])
