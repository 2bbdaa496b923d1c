import { Animator, Entity, GltfContainer } from '@dcl/sdk/ecs'
import { Quaternion, Vector3 } from '@dcl/sdk/math'
import { group } from './parts'

const COUNT = 7

/** One model on several entities, each playing two clips at speeds of its own. */
export function buildButterflies(parent: Entity) {
  for (let i = 0; i < COUNT; i++) {
    const butterfly = group({
      parent,
      position: Vector3.create(0, 1.6 + (i % 3) * 0.45, 0),
      rotation: Quaternion.fromEulerDegrees(0, (360 * i) / COUNT, 0)
    })
    GltfContainer.create(butterfly, { src: 'models/butterfly.gltf' })
    Animator.create(butterfly, {
      states: [
        { clip: 'flap', playing: true, speed: 1 + i / COUNT },
        { clip: 'circle', playing: true, speed: 1 + (i % 2) / 4 }
      ]
    })
  }
}
