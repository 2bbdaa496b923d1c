// Particles: the flames of two braziers, and the sparks of the sun.
import { Entity, LightSource, ParticleSystem, PBParticleSystem, PBParticleSystem_BlendMode } from '@dcl/sdk/ecs'
import { Color3, Color4, Quaternion } from '@dcl/sdk/math'
import { around, drum, GOLD, group, SLATE, up } from './parts'

const EMBERS: PBParticleSystem = {
  prewarm: true,
  texture: { src: 'images/spot.png' },
  blendMode: PBParticleSystem_BlendMode.PSB_ADD,
  colorOverTime: { start: Color4.create(1, 0.75, 0.25, 1), end: Color4.create(1, 0.15, 0, 0) },
  sizeOverTime: { start: 1, end: 0.3 }
}

export function buildBraziers(floor: Entity) {
  for (const degrees of [103, 257]) {
    const parent = group({ parent: floor, position: around(degrees, 6.2) })
    drum(parent, 0, 1.3, 0.5, SLATE, 0.4)
    drum(parent, 1.3, 1.65, 0.3, GOLD, 3)
    const flame = group({ parent, position: up(1.7), rotation: Quaternion.fromEulerDegrees(-90, 0, 0) })
    ParticleSystem.create(flame, {
      ...EMBERS,
      shape: ParticleSystem.Shape.Cone({ angle: 4, radius: 0.25 }),
      rate: 70,
      lifetime: 1,
      initialSize: { start: 0.5, end: 0.9 },
      initialVelocitySpeed: { start: 0.8, end: 1.7 }
    })
    LightSource.create(group({ parent, position: up(2.3) }), {
      type: LightSource.Type.Point({}),
      color: Color3.fromHexString('#ff9440'),
      intensity: 7000
    })
  }
}

export function sparks(sun: Entity) {
  ParticleSystem.create(sun, {
    ...EMBERS,
    shape: ParticleSystem.Shape.Sphere({ radius: 0.9 }),
    rate: 60,
    lifetime: 3,
    initialSize: { start: 0.12, end: 0.28 },
    initialVelocitySpeed: { start: 0.4, end: 1 }
  })
}
