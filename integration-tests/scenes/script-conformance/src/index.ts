// Logs what its script engine does, as "topic: finding", for ConformanceTest.
import { engine } from '@dcl/sdk/ecs'
import { bytes } from './bytes'
import { failLater, failNow } from './failures'
import { isolation } from './isolation'
import { language } from './language'
import { ordering } from './ordering'
import { say } from './say'

function logs() {
  const { log, warn, error } = console as typeof console & { warn(text: string): void }
  log('console: %s is %d', 'seven', 7.5, { list: [1, 'two', null] }, new Map([[1, 2]]), Uint8Array.of(3))
  log('console: é€😀')
  warn('console: warned')
  error('console: erred')
}

function rejections() {
  void failLater()
  const caughtInTime = Promise.reject(new Error('caught in time'))
  void Promise.resolve().then(() => caughtInTime.catch(() => undefined))
  void Promise.reject('a plain reason')
}

async function examine() {
  language()
  logs()
  rejections()
  await isolation()
  await bytes()
  await ordering()
  setTimeout(failNow, 0)
  let ticks = 0
  engine.addSystem(() => {
    if (++ticks === 3) say('done')
  })
}

export function main() {
  void examine()
}
