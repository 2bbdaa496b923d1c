import { Vector3 } from '@dcl/sdk/math'
import { buildButterflies } from './butterflies'
import { buildBraziers } from './fire'
import { buildGallery } from './gallery'
import { buildGarden } from './garden'
import { buildOrrery } from './orrery'
import { group } from './parts'
import { buildRotunda, FLOOR_HEIGHT } from './rotunda'
import { buildDoorstep, makeSolid } from './solids'
import { buildSpringboard } from './springboard'
import { buildWave } from './wave'

export function main() {
  const ground = group({ position: Vector3.create(8, 0, 8) })
  const floor = group({ parent: ground, position: Vector3.create(0, FLOOR_HEIGHT, 0) })
  buildGarden(ground)
  buildRotunda(floor)
  buildGallery(floor)
  buildBraziers(floor)
  makeSolid()
  buildDoorstep(floor)
  buildSpringboard(ground)
  buildWave(floor)
  buildOrrery(floor)
  buildButterflies(floor)
}
