// A ramp leads to a lift, which E sends to a door, which a click opens. Logs each stage once.
import {
  CameraMode,
  EasingFunction,
  engine,
  InputAction,
  inputSystem,
  MeshCollider,
  MeshRenderer,
  PointerEventType,
  pointerEventsSystem,
  PointerLock,
  Transform,
  Tween,
  tweenSystem
} from '@dcl/sdk/ecs'
import { Quaternion, Vector3 } from '@dcl/sdk/math'

function block(position: Vector3, scale: Vector3, rotation = Quaternion.Identity()) {
  const entity = engine.addEntity()
  Transform.create(entity, { position, scale, rotation })
  MeshRenderer.setBox(entity)
  MeshCollider.setBox(entity)
  return entity
}

const said = new Set<string>()
function say(text: string) {
  if (!said.has(text)) console.log(text)
  said.add(text)
}

export function main() {
  const bottom = Vector3.create(8, 1.9, 8.5)
  block(Vector3.create(8, 0.9, 5), Vector3.create(4, 0.2, 4.5), Quaternion.fromEulerDegrees(-26.5, 0, 0))
  const lift = block(bottom, Vector3.create(3, 0.2, 3))
  block(Vector3.create(8, 2.5, 10.1), Vector3.create(3, 5, 0.2))
  block(Vector3.create(12, 3.9, 12), Vector3.create(3, 0.2, 4))
  block(Vector3.create(12, 5, 14), Vector3.create(3, 2, 0.2))
  const door = block(Vector3.create(12, 5.5, 10.1), Vector3.create(5, 3, 0.2))
  pointerEventsSystem.onPointerDown({ entity: door, opts: { button: InputAction.IA_POINTER } }, () => {
    Transform.getMutable(door).position.y += 3
    say('door opened')
  })

  engine.addSystem(() => {
    const { x, y, z } = Transform.get(engine.PlayerEntity).position
    say('ready')
    if (z > 4 && z < 6 && y > 0.4) say('on the ramp')
    if (z > 9.5 && !Tween.has(lift)) say(`on the lift at height ${y.toFixed(1)}`)
    if (inputSystem.isTriggered(InputAction.IA_PRIMARY, PointerEventType.PET_DOWN)) {
      Tween.setMove(lift, bottom, Vector3.create(12, 3.9, 8.5), 1500, EasingFunction.EF_EASESINE)
    }
    if (tweenSystem.tweenCompleted(lift)) say(`rode to ${x.toFixed(0)},${y.toFixed(0)}`)
    if (z > 13) say(`through the door at height ${y.toFixed(1)}`)
    if (PointerLock.get(engine.CameraEntity).isPointerLocked) say('pointer locked')
    if (Math.abs(Transform.get(engine.CameraEntity).rotation.y) > 0.1) say('turned')
    say(`camera mode ${CameraMode.get(engine.CameraEntity).mode}`)
  })
}
