// What the SDK's own build puts around a scene: its hooks, and main() as the first tick's first system.
import * as scene from './src/index'
import { engine } from '@dcl/sdk/ecs'

export * from '@dcl/sdk'
export * from './src/index'

function runMain() {
  engine.removeSystem(runMain)
  const run = async () => scene.main?.()
  run().catch(console.error)
}

engine.addSystem(runMain, Infinity)
