// One cube that stands still. Every 30th tick is logged.
import { engine, MeshRenderer, Transform } from '@dcl/sdk/ecs'

export function main() {
  const cube = engine.addEntity()
  Transform.create(cube, { position: { x: 8, y: 1, z: 8 } })
  MeshRenderer.setBox(cube)

  let ticks = 0
  engine.addSystem(() => {
    if (ticks++ % 30 === 0) console.log(`tick ${ticks}`)
  })
}
