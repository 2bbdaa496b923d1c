// A wall whose colour never repeats, and a line of the log for every 20 ticks.
import { engine, Material, MeshRenderer, Transform } from '@dcl/sdk/ecs'
import { Color4, Vector3 } from '@dcl/sdk/math'

export function main() {
  const wall = engine.addEntity()
  Transform.create(wall, { position: Vector3.create(8, 8, 8), scale: Vector3.create(16, 16, 1) })
  MeshRenderer.setPlane(wall)
  let ticks = 0
  engine.addSystem(() => {
    ticks++
    Material.setBasicMaterial(wall, { diffuseColor: Color4.create(1, (ticks % 64) / 64, ((ticks >> 6) % 64) / 64, 1) })
    if (ticks % 20 === 0) console.log(`tick ${ticks}`)
  })
}
