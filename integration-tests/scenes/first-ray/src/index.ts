// Casts one ray, in its first tick, at a model that the test supplies.
import { engine, GltfContainer, Raycast, RaycastQueryType, RaycastResult, Transform } from '@dcl/sdk/ecs'

export function main() {
  const wall = engine.addEntity()
  Transform.create(wall, { position: { x: 8, y: 1, z: 8 } })
  GltfContainer.create(wall, { src: 'wall.glb' })
  GltfContainer.create(engine.addEntity(), { src: 'broken.glb' })

  const caster = engine.addEntity()
  Transform.create(caster, { position: { x: 8.1, y: 1.2, z: 2 } })
  Raycast.create(caster, {
    direction: { $case: 'globalDirection', globalDirection: { x: 0, y: 0, z: 1 } },
    maxDistance: 10,
    queryType: RaycastQueryType.RQT_HIT_FIRST
  })
  RaycastResult.onChange(caster, (result) => {
    console.log(`tick ${result?.tickNumber} hit ${result?.hits[0]?.meshName}`)
  })
}
