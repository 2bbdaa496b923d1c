import { engine, Entity, Material, MeshRenderer, PBMaterial_PbrMaterial, Transform, TransformType } from '@dcl/sdk/ecs'
import { Color4, Quaternion, Vector3 } from '@dcl/sdk/math'

export type Placement = Partial<TransformType>
export type Look = PBMaterial_PbrMaterial

export const MARBLE = paint('#f1e8d8', 0.7)
export const SLATE = paint('#33465f', 0.5)
export const GOLD: Look = { albedoColor: Color4.fromHexString('#ffc65a'), metallic: 1, roughness: 0.3 }

export function paint(hex: string, roughness: number): Look {
  return { albedoColor: Color4.fromHexString(hex), metallic: 0, roughness }
}

export function image(name: string) {
  return Material.Texture.Common({ src: `images/${name}` })
}

/** A point on a level circle. 0° is north, away from the visitor, and 90° is east. */
export function around(degrees: number, radius: number, y = 0) {
  const angle = (degrees * Math.PI) / 180
  return Vector3.create(radius * Math.sin(angle), y, radius * Math.cos(angle))
}

export function up(y: number) {
  return Vector3.create(0, y, 0)
}

export function cubed(size: number) {
  return Vector3.create(size, size, size)
}

export function group(placement: Placement) {
  const entity = engine.addEntity()
  Transform.create(entity, placement)
  return entity
}

export function box(placement: Placement, look: Look) {
  const entity = painted(placement, look)
  MeshRenderer.setBox(entity)
  return entity
}

export function sphere(placement: Placement, look: Look) {
  const entity = painted(placement, look)
  MeshRenderer.setSphere(entity)
  return entity
}

export function cylinder(placement: Placement, look: Look, taper = 1) {
  const entity = painted(placement, look)
  MeshRenderer.setCylinder(entity, 0.5, 0.5 * taper)
  return entity
}

/** An upright cylinder between two heights. */
export function drum(parent: Entity, from: number, to: number, width: number, look: Look, taper = 1) {
  return cylinder({ parent, position: up((from + to) / 2), scale: Vector3.create(width, to - from, width) }, look, taper)
}

export function plane(placement: Placement) {
  const entity = group(placement)
  MeshRenderer.setPlane(entity)
  return entity
}

/** A round patch of colour that fades towards its edge. */
export function spot(placement: Placement, color: Color4) {
  const entity = plane(placement)
  Material.setBasicMaterial(entity, { diffuseColor: color, alphaTexture: image('spot.png') })
  return entity
}

/** Calls a function on each tick with the seconds since the scene began. */
export function animate(pose: (seconds: number) => void) {
  let seconds = 0
  engine.addSystem((dt) => {
    seconds += dt
    pose(seconds)
  })
}

export function spin(entity: Entity, degreesPerSecond: number, startDegrees = 0) {
  animate((seconds) => {
    Transform.getMutable(entity).rotation = Quaternion.fromEulerDegrees(0, startDegrees + degreesPerSecond * seconds, 0)
  })
}

function painted(placement: Placement, look: Look) {
  const entity = group(placement)
  Material.setPbrMaterial(entity, look)
  return entity
}
