// A tree in each corner of the parcel. Its crown is crossed sheets of cut-out leaves.
import { Entity, Material } from '@dcl/sdk/ecs'
import { Quaternion, Vector3 } from '@dcl/sdk/math'
import { around, cubed, drum, group, image, paint, plane } from './parts'

export function buildGarden(ground: Entity) {
  for (const degrees of [45, 315]) tree(ground, degrees, 1)
  for (const degrees of [135, 225]) tree(ground, degrees, 0.6)
}

function tree(ground: Entity, degrees: number, size: number) {
  const parent = group({ parent: ground, position: around(degrees, 9.2), scale: cubed(size) })
  drum(parent, 0, 2.8, 0.35, paint('#6b4a32', 1), 0.5)
  const clumps = [around(20, 0.5, 2.7), around(140, 0.5, 2.9), around(260, 0.5, 3), Vector3.create(0, 3.8, 0)]
  for (const position of clumps) {
    for (const turn of [0, 60, 120]) {
      const leaves = plane({ parent, position, rotation: Quaternion.fromEulerDegrees(25, turn, 0), scale: cubed(2) })
      Material.setPbrMaterial(leaves, { texture: image('leaves.png'), alphaTest: 0.5, metallic: 0, roughness: 1 })
    }
  }
}
