// A hierarchy: moons ride on planets, and planets on arms. The script turns only the joints.
import { Billboard, Entity, LightSource } from '@dcl/sdk/ecs'
import { Color3, Color4, Quaternion, Vector3 } from '@dcl/sdk/math'
import { sparks } from './fire'
import { box, cubed, cylinder, drum, GOLD, group, image, Look, MARBLE, paint, SLATE, sphere, spin, spot, up } from './parts'

const SUN_HEIGHT = 4.3

interface Orbit {
  radius: number
  /** How far below the planet its arm runs. */
  drop: number
  degreesPerSecond: number
  startDegrees: number
}

export function buildOrrery(floor: Entity) {
  drum(floor, 0, 1.5, 2.1, SLATE, 0.6)
  drum(floor, 1.5, 1.65, 1.5, MARBLE)
  drum(floor, 1.65, SUN_HEIGHT, 0.5, GOLD, 0.2)

  const sun = group({ parent: floor, position: up(SUN_HEIGHT) })
  const fire = { ...paint('#ffb347', 1), emissiveColor: Color3.fromHexString('#ffc83d'), emissiveIntensity: 3 }
  sphere({ parent: sun, scale: cubed(1.7) }, fire)
  Billboard.create(spot({ parent: sun, scale: cubed(4.2) }, Color4.create(1, 0.75, 0.3, 0.6)))
  LightSource.create(sun, { type: LightSource.Type.Point({}), color: fire.emissiveColor, intensity: 20000 })
  sparks(sun)

  body(sun, { radius: 1.6, drop: 1.1, degreesPerSecond: 34, startDegrees: 200 }, 0.5, paint('#d9603b', 0.8))

  const globe = { texture: image('planet.jpg'), metallic: 0, roughness: 0.5 }
  const earth = body(sun, { radius: 2.9, drop: 1.4, degreesPerSecond: 18, startDegrees: 100 }, 1.1, globe)
  body(earth, { radius: 0.9, drop: 0.7, degreesPerSecond: 80, startDegrees: 0 }, 0.28, MARBLE)

  const giant = body(sun, { radius: 4.1, drop: 1.7, degreesPerSecond: 10, startDegrees: 235 }, 1.2, paint('#e9a95f', 0.6))
  cylinder(
    { parent: giant, rotation: Quaternion.fromEulerDegrees(18, 0, 14), scale: Vector3.create(2.3, 0.02, 2.3) },
    { albedoColor: Color4.create(1, 0.9, 0.7, 0.6), metallic: 0, roughness: 0.6 }
  )
}

/** Puts a ball on a turning arm, and returns its centre for others to circle. */
function body(centre: Entity, orbit: Orbit, size: number, look: Look) {
  const { radius, drop } = orbit
  const arm = group({ parent: centre })
  spin(arm, orbit.degreesPerSecond, orbit.startDegrees)
  box({ parent: arm, position: Vector3.create(0, -drop, radius / 2), scale: Vector3.create(0.07, 0.07, radius) }, GOLD)

  const tip = group({ parent: arm, position: Vector3.create(0, 0, radius) })
  drum(tip, -drop - 0.04, 0, 0.07, GOLD)
  spin(sphere({ parent: tip, scale: cubed(size) }, look), 40)
  return tip
}
