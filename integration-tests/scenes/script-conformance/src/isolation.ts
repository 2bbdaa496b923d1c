import { readFile } from '~system/Runtime'
import { say, thrownBy } from './say'

declare function require(name: string): { outside(): Promise<{ path: string }> }

/** What GraalJS, V8 or Node would offer a script unless told not to. */
const DOORS =
  'Java Packages java javax com org Polyglot Graal Debug load loadWithNewGlobal print printErr read readbuffer ' +
  'readline quit exit arguments $ENV $EXEC process gc javet WebAssembly SharedArrayBuffer Atomics Worker'

const outcome = (attempt: Promise<unknown>) =>
  attempt.then(
    () => 'read',
    () => 'refused'
  )

export async function isolation() {
  say('doors', JSON.stringify(DOORS.split(' ').filter((name) => name in globalThis)))
  say('requires', ...['fs', 'process', 'java.lang.System'].map((name) => thrownBy(() => require(name))))

  // A module that the test has put beside the scene's folder.
  const { path } = await require('~system/Probe').outside()
  const importing = new Function('path', 'return import(path)') as (path: string) => Promise<unknown>
  const attempts = [
    readFile({ fileName: 'scene.json' }),
    readFile({ fileName: '../outside.mjs' }),
    readFile({ fileName: path }),
    importing(path),
    importing(`file://${path}`),
    fetch(`file://${path}`)
  ]
  say('files', ...(await Promise.all(attempts.map(outcome))))
}
