import { engine } from '@dcl/sdk/ecs'

let ticks = 0
engine.addSystem(() => console.log(`tick ${++ticks}`))
