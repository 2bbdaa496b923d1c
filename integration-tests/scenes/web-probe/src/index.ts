// Runs the snippets that a test hands it, with the SDK's own imports in scope.
import { engine } from '@dcl/sdk/ecs'
import { createEthereumProvider } from '@dcl/sdk/ethereum-provider'
import * as EthereumController from '~system/EthereumController'
import * as SignedFetch from '~system/SignedFetch'
import * as UserIdentity from '~system/UserIdentity'

declare function require(name: '~system/Probe'): {
  next(): Promise<{ source?: string }>
  say(call: { line: string }): Promise<object>
  done(): Promise<object>
}

const probe = require('~system/Probe')

function say(...values: unknown[]) {
  const shown = values.map((value) => (typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value)))
  void probe.say({ line: shown.join(' ') })
}

/** Says why some work failed. */
async function failure(work: () => unknown) {
  try {
    await work()
    say('no failure')
  } catch (error) {
    say(error)
  }
}

/** The target's next event of a type. */
function next(target: { addEventListener(type: string, listener: unknown, options: object): void }, type: string) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }))
}

const scope = { say, failure, next, createEthereumProvider, EthereumController, SignedFetch, UserIdentity }

async function runNext() {
  const { source } = await probe.next()
  if (source === undefined) return
  try {
    await new Function(...Object.keys(scope), `return (async () => {\n${source}\n})()`)(...Object.values(scope))
  } catch (error) {
    say('threw', error)
  }
  await probe.done()
}

engine.addSystem(() => void runNext())
