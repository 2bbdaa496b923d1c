// Gives the component systems and the transports something to do.
import {
  AvatarShape,
  Billboard,
  ColliderLayer,
  EasingFunction,
  engine,
  LightSource,
  MeshCollider,
  MeshRenderer,
  TextShape,
  Transform,
  TriggerArea,
  Tween,
  TweenLoop,
  TweenSequence,
  VisibilityComponent
} from '@dcl/sdk/ecs'
import { Vector3 } from '@dcl/sdk/math'
import { movePlayerTo } from '~system/RestrictedActions'

const MOVING_CUBES = 20
const TICKS_A_STRIDE = 10

function place(x: number, y: number, z: number, scale = Vector3.One()) {
  const entity = engine.addEntity()
  Transform.create(entity, { position: Vector3.create(x, y, z), scale })
  return entity
}

export function keepBusy() {
  MeshCollider.setBox(place(8, -0.5, 8, Vector3.create(16, 1, 16)))
  TriggerArea.setBox(place(8, 1, 4, Vector3.create(4, 2, 4)), ColliderLayer.CL_PLAYER)
  AvatarShape.create(place(2, 0, 12))
  LightSource.create(place(8, 4, 8), { type: LightSource.Type.Point({}) })

  const lift = place(14, 1, 12)
  MeshCollider.setBox(lift)
  Tween.create(lift, {
    mode: Tween.Mode.Move({ start: Vector3.create(14, 1, 12), end: Vector3.create(14, 3, 12) }),
    duration: 700,
    easingFunction: EasingFunction.EF_LINEAR
  })
  TweenSequence.create(lift, { sequence: [], loop: TweenLoop.TL_YOYO })

  const sign = place(8, 3, 12)
  Billboard.create(sign)
  const cubes = Array.from({ length: MOVING_CUBES }, (_, i) => place(1 + (i * 14) / MOVING_CUBES, 4, 10))
  cubes.forEach((cube) => MeshRenderer.setBox(cube))
  let tick = 0
  engine.addSystem(() => {
    tick++
    cubes.forEach((cube, i) => (Transform.getMutable(cube).position.y = 4 + Math.sin(tick / 10 + i)))
    if (tick % TICKS_A_STRIDE !== 0) return
    TextShape.createOrReplace(sign, { text: `<b>${tick}</b>` })
    VisibilityComponent.createOrReplace(cubes[0], { visible: tick % (2 * TICKS_A_STRIDE) === 0 })
  })
}

/** Takes the player in and out of the trigger area. */
export function pace() {
  let tick = 0
  engine.addSystem(() => {
    if (++tick % TICKS_A_STRIDE !== 0) return
    const newRelativePosition = Vector3.create(3 + ((tick / TICKS_A_STRIDE) % 10), 0, 4)
    // One move may be refused while the player's bundle is away. The soak sees if they all are.
    movePlayerTo({ newRelativePosition }).catch(() => undefined)
  })
}
