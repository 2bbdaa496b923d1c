// A button with a turning child, whose names and log lines are markup.
// The names are in the composite, since the SDK sends the engine none that a script sets.
import { engine, type Entity, InputAction, Material, MeshCollider, MeshRenderer, pointerEventsSystem, Transform } from '@dcl/sdk/ecs'
import { Quaternion, Vector3 } from '@dcl/sdk/math'

const MARKUP = '<img src=x onerror="document.title=1">'

export function main() {
  const [button, vane] = [512, 513] as Entity[]
  Transform.create(button, { position: Vector3.create(8, 1, 8), scale: Vector3.create(2, 2, 2) })
  MeshRenderer.setBox(button)
  MeshCollider.setBox(button)
  Material.setBasicMaterial(button, { texture: Material.Texture.Common({ src: 'images/checks.png' }) })
  pointerEventsSystem.onPointerDown({ entity: button, opts: { button: InputAction.IA_POINTER } }, () => {
    const { x, z } = Transform.get(engine.PlayerEntity).position
    console.log(`clicked from ${x.toFixed(1)},${z.toFixed(1)}`)
  })

  Transform.create(vane, { parent: button })
  let degrees = 0
  engine.addSystem(() => {
    Transform.getMutable(vane).rotation = Quaternion.fromEulerDegrees(0, ++degrees, 0)
  })
  console.log(`ready ${MARKUP}`)
}
