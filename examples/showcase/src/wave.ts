// Rings of boxes that all move on each tick, each in its own colour. They share one draw call.
import { Entity, Transform } from '@dcl/sdk/ecs'
import { Color4, Quaternion, Vector3 } from '@dcl/sdk/math'
import { animate, around, box } from './parts'

const RINGS = 5
const PITCH = 0.42

export function buildWave(floor: Entity) {
  const bars: { entity: Entity; phase: number; reach: number }[] = []
  for (let ring = 0; ring < RINGS; ring++) {
    const radius = 1.5 + ring * PITCH
    const count = Math.floor((2 * Math.PI * radius) / PITCH)
    for (let i = 0; i < count; i++) {
      const turn = i / count
      const entity = box(
        {
          parent: floor,
          position: around(360 * turn, radius),
          rotation: Quaternion.fromEulerDegrees(0, 360 * turn, 0),
          scale: Vector3.create(0.34, 0.1, 0.34)
        },
        { albedoColor: rainbow(turn + ring * 0.03), metallic: 0, roughness: 0.45 }
      )
      bars.push({ entity, phase: 8 * Math.PI * turn + 0.8 * ring, reach: 1.1 - 0.17 * ring })
    }
  }

  animate((seconds) => {
    for (const { entity, phase, reach } of bars) {
      const { position, scale } = Transform.getMutable(entity)
      scale.y = reach * (0.7 + 0.45 * Math.sin(phase - 2 * seconds))
      position.y = scale.y / 2
    }
  })
}

function rainbow(turn: number) {
  const channel = (shift: number) => 0.6 + 0.4 * Math.cos(2 * Math.PI * (turn + shift))
  return Color4.create(channel(0), channel(1 / 3), channel(2 / 3), 1)
}
