// 2,000 cubes in a wall, each of its own colour, all moving on each tick.
import { engine, Material, MeshRenderer, Transform } from '@dcl/sdk/ecs'
import { Color4, Vector3 } from '@dcl/sdk/math'

const COLUMNS = 50
const ROWS = 40

export function main() {
  for (let column = 0; column < COLUMNS; column++) {
    for (let row = 0; row < ROWS; row++) {
      const cube = engine.addEntity()
      Transform.create(cube, {
        position: Vector3.create(3.1 + column * 0.2, 1.1 + row * 0.2, 8),
        scale: Vector3.create(0.2, 0.2, 0.2)
      })
      MeshRenderer.setBox(cube)
      Material.setPbrMaterial(cube, { albedoColor: Color4.create(column / COLUMNS, row / ROWS, 0, 1), metallic: 0 })
    }
  }
  engine.addSystem(() => {
    for (const [cube] of engine.getEntitiesWith(MeshRenderer)) Transform.getMutable(cube).position.z += 0.05
  })
}
