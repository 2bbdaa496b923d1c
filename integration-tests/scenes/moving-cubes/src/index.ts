// 2,000 cubes that all move on each tick. Every 30th tick is logged.
import { engine, MeshRenderer, Transform } from '@dcl/sdk/ecs'

const COLUMNS = 50
const ROWS = 40
const SPACING = 0.3

export function main() {
  for (let column = 0; column < COLUMNS; column++) {
    for (let row = 0; row < ROWS; row++) {
      const cube = engine.addEntity()
      Transform.create(cube, {
        position: { x: 0.5 + column * SPACING, y: 1, z: 2 + row * SPACING },
        scale: { x: 0.2, y: 0.2, z: 0.2 }
      })
      MeshRenderer.setBox(cube)
    }
  }

  let seconds = 0
  engine.addSystem((dt) => {
    seconds += dt
    for (const [cube] of engine.getEntitiesWith(MeshRenderer)) {
      const { position } = Transform.getMutable(cube)
      position.y = 1 + Math.sin(seconds * 2 + position.x + position.z) / 2
    }
  })

  let ticks = 0
  engine.addSystem(() => {
    if (ticks++ % 30 === 0) console.log(`tick ${ticks}`)
  })
}
