// Colliders for the building, and a disc that lights up under the player.
import { engine, Entity, Material, MeshCollider, MeshRenderer, TriggerArea, triggerAreaEventsSystem } from '@dcl/sdk/ecs'
import { Color3, Vector3 } from '@dcl/sdk/math'
import { around, drum, GOLD, group, up } from './parts'

/** Gives each box, sphere and cylinder made so far a collider of its shape. */
export function makeSolid() {
  for (const [entity, { mesh }] of engine.getEntitiesWith(MeshRenderer)) {
    if (mesh && mesh.$case !== 'plane') MeshCollider.create(entity, { mesh })
  }
}

export function buildDoorstep(floor: Entity) {
  const parent = group({ parent: floor, position: around(180, 4.3) })
  const disc = drum(parent, 0, 0.03, 1, GOLD)
  const area = group({ parent, position: up(1), scale: Vector3.create(0.6, 2, 0.6) })
  TriggerArea.setBox(area)
  triggerAreaEventsSystem.onTriggerEnter(area, () => {
    Material.setPbrMaterial(disc, { ...GOLD, emissiveColor: Color3.fromHexString('#ffb03b'), emissiveIntensity: 1.5 })
  })
  triggerAreaEventsSystem.onTriggerExit(area, () => Material.setPbrMaterial(disc, GOLD))
}
