// A button beside the steps that throws the visitor into the air, for a glide over the rotunda.
import { Entity, InputAction, MeshCollider, Physics, pointerEventsSystem } from '@dcl/sdk/ecs'
import { around, cubed, drum, GOLD, group, paint, sphere, up } from './parts'

export function buildSpringboard(ground: Entity) {
  const parent = group({ parent: ground, position: around(164, 7.7) })
  drum(parent, 0, 1, 0.12, GOLD)
  const button = sphere({ parent, position: up(1.1), scale: cubed(0.35) }, paint('#d6402b', 0.3))
  MeshCollider.setSphere(button)
  pointerEventsSystem.onPointerDown({ entity: button, opts: { button: InputAction.IA_POINTER, hoverText: 'Up!' } }, () =>
    Physics.applyImpulseToPlayer(up(30))
  )
}
