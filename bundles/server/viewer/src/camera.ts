import {
  engine,
  InputAction,
  inputSystem,
  MainCamera,
  PointerEventType,
  PointerLock,
  PrimaryPointerInfo,
  Transform,
  VirtualCamera
} from '@dcl/sdk/ecs'
import { Quaternion, Vector3 } from '@dcl/sdk/math'
import { Markers } from './markers'

const DEGREES_PER_PIXEL = 0.2
const METRES_PER_SECOND = 10
const STEEPEST = 89
const NEAREST = 2
const FARTHEST = 100
/** The distance doubles or halves this often in a second. */
const ZOOM_RATE = 1.5
const FOCUS = Vector3.create(0, 1.2, 0)
const OVERLOOK = Vector3.create(0, 9, -15)

function axis(plus: InputAction, minus: InputAction): number {
  return Number(inputSystem.isPressed(plus)) - Number(inputSystem.isPressed(minus))
}

/** Flies freely, or orbits a player. Both share one rotation, so a change of mode does not turn the view. */
export class Camera {
  followed?: string

  private readonly entity = engine.addEntity()
  private eye = Vector3.add(Transform.getOrNull(engine.PlayerEntity)?.position ?? Vector3.Zero(), OVERLOOK)
  private yaw = 0
  private pitch = 28
  private distance = 7

  constructor(private readonly markers: Markers) {
    VirtualCamera.create(this.entity)
    MainCamera.createOrReplace(engine.CameraEntity, { virtualCameraEntity: this.entity })
  }

  follow(address: string | undefined) {
    this.followed = address
  }

  update(seconds: number) {
    this.look()
    const rotation = Quaternion.fromEulerDegrees(this.pitch, this.yaw, 0)
    if (inputSystem.isTriggered(InputAction.IA_SECONDARY, PointerEventType.PET_DOWN)) this.followNext()
    const ahead = Vector3.create(
      axis(InputAction.IA_RIGHT, InputAction.IA_LEFT),
      0,
      axis(InputAction.IA_FORWARD, InputAction.IA_BACKWARD)
    )
    const rise = axis(InputAction.IA_JUMP, InputAction.IA_ACTION_5)
    // Only flying ends the following: a click on the roster arrives as IA_POINTER or IA_PRIMARY too.
    const flying = rise !== 0 || Vector3.lengthSquared(ahead) > 0
    const target = flying || !this.followed ? undefined : this.markers.positionOf(this.followed)
    if (target) {
      const zoom = axis(InputAction.IA_ACTION_4, InputAction.IA_ACTION_3)
      this.distance = Math.min(FARTHEST, Math.max(NEAREST, this.distance * 2 ** (zoom * ZOOM_RATE * seconds)))
      this.eye = Vector3.add(Vector3.add(target, FOCUS), Vector3.rotate(Vector3.create(0, 0, -this.distance), rotation))
    } else {
      this.followed = undefined
      const velocity = Vector3.add(Vector3.rotate(ahead, rotation), Vector3.create(0, rise, 0))
      this.eye = Vector3.add(this.eye, Vector3.scale(velocity, METRES_PER_SECOND * seconds))
    }
    Transform.createOrReplace(this.entity, { position: this.eye, rotation })
  }

  /** By the pointer's motion, since its coordinates stand still while it is locked. */
  private look() {
    const motion = PrimaryPointerInfo.getOrNull(engine.RootEntity)?.screenDelta
    const locked = PointerLock.getOrNull(engine.CameraEntity)?.isPointerLocked
    if (motion && (locked || inputSystem.isPressed(InputAction.IA_POINTER))) {
      this.yaw = (this.yaw + motion.x * DEGREES_PER_PIXEL) % 360
      this.pitch = Math.min(STEEPEST, Math.max(-STEEPEST, this.pitch - motion.y * DEGREES_PER_PIXEL))
    }
  }

  private followNext() {
    const addresses = this.markers.addresses()
    this.follow(addresses[(addresses.indexOf(this.followed ?? '') + 1) % addresses.length])
  }
}
