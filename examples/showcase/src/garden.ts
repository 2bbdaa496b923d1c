// A tree in each corner of the parcel, with billboards of cut-out leaves for a crown.
import { Billboard, Entity, Material } from '@dcl/sdk/ecs'
import { Vector3 } from '@dcl/sdk/math'
import { around, cubed, drum, group, image, paint, plane, shade } from './parts'

export function buildGarden(ground: Entity) {
  for (const degrees of [45, 315]) tree(ground, degrees, 1)
  for (const degrees of [135, 225]) tree(ground, degrees, 0.6)
}

function tree(ground: Entity, degrees: number, size: number) {
  const parent = group({ parent: ground, position: around(degrees, 9.2), scale: cubed(size) })
  shade(parent, 2.8)
  drum(parent, 0, 2.8, 0.35, paint('#6b4a32', 1), 0.5)
  const clumps = [around(20, 0.5, 2.7), around(140, 0.5, 2.9), around(260, 0.5, 3), Vector3.create(0, 3.8, 0)]
  for (const position of clumps) {
    const leaves = plane({ parent, position, scale: cubed(2) })
    Material.setBasicMaterial(leaves, { texture: image('leaves.png') })
    Billboard.create(leaves)
  }
}
