// A parcel of a generated city: solid blocks in its corners, a model and a sign that turns.
// The middle is left clear in both directions, for the player to run through.
import { engine, GltfContainer, Material, MeshCollider, MeshRenderer, Transform } from '@dcl/sdk/ecs'
import { Color4, Quaternion } from '@dcl/sdk/math'

const CORNERS = [3, 13]
const FLOORS = 5

export function main() {
  for (const x of CORNERS) {
    for (const z of CORNERS) {
      for (let floor = 0; floor < FLOORS; floor++) {
        const block = engine.addEntity()
        Transform.create(block, { position: { x, y: 1 + 2 * floor, z }, scale: { x: 4, y: 1.8, z: 4 } })
        MeshRenderer.setBox(block)
        MeshCollider.setBox(block)
        Material.setPbrMaterial(block, { albedoColor: Color4.create(x / 16, floor / FLOORS, z / 16, 1) })
      }
    }
  }

  const model = engine.addEntity()
  Transform.create(model, { position: { x: 8, y: 4, z: 8 } })
  GltfContainer.create(model, { src: 'model.gltf' })

  const sign = engine.addEntity()
  Transform.create(sign, { position: { x: 8, y: 6, z: 8 } })
  MeshRenderer.setPlane(sign)
  let degrees = 0
  engine.addSystem((dt) => {
    degrees += 90 * dt
    Transform.getMutable(sign).rotation = Quaternion.fromEulerDegrees(0, degrees, 0)
  })
}
