// Does what a test tells it, with the SDK's names in scope, so that each test shows its own script.
import * as ecs from '@dcl/sdk/ecs'
import * as math from '@dcl/sdk/math'

interface Puppet {
  orders(): Promise<{ code: string[] }>
}

// Not an import, since the SDK has no types for a test's own module.
const load = (globalThis as unknown as { require(name: string): unknown }).require
const puppet = load('~system/Puppet') as Puppet
const scope = { ...ecs, ...math, state: {} }

ecs.engine.addSystem(() => {
  void puppet.orders().then(({ code }) => {
    for (const order of code) new Function('scope', `with (scope) { ${order} }`)(scope)
  })
})
