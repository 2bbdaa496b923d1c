// Checks the CRDT messages between the script and the engine's store, in both directions.
import {
  EngineInfo,
  engine,
  type Entity,
  Material,
  MeshCollider,
  MeshRenderer,
  Raycast,
  RaycastQueryType,
  RaycastResult,
  Transform
} from '@dcl/sdk/ecs'
import { Color4, Vector3 } from '@dcl/sdk/math'
import { crdtGetState } from '~system/EngineApi'
import { account, report, tell } from './report'

const PUT = 1
/** In ticks. Each entity lives through several audits, so that no later message hides a lost one. */
const LIFETIME = 64
const AUDIT_PERIOD = 10
/** The SDK sends the engine no custom component, so an entity's place tells in which tick it was born. */
const ROW = 14
const TICKS_A_METRE = 1 << 18

let tick = 0

/** Each tick makes an entity and deletes an old one. */
export function churn() {
  const alive: Entity[] = []
  engine.addSystem(() => {
    const entity = engine.addEntity()
    tick++
    Transform.create(entity, { position: Vector3.create(1 + (tick % 14), 1 + tick / TICKS_A_METRE, ROW) })
    MeshRenderer.setBox(entity)
    MeshCollider.setBox(entity)
    Material.setPbrMaterial(entity, { albedoColor: Color4.create((tick % 997) / 997, 0, 0, 1) })
    alive.push(entity)
    // Its components go first: the next use of its number would hide a lost deletion of the entity.
    const old: Entity | undefined = alive[alive.length - 1 - LIFETIME]
    if (old !== undefined) for (const component of [Transform, MeshRenderer, MeshCollider]) component.deleteFrom(old)
    if (alive.length > 2 * LIFETIME) engine.removeEntity(alive.shift()!)
    account.ticks++
  })
}

export function audit() {
  let due = AUDIT_PERIOD
  engine.addSystem(() => {
    if (tick < due) return
    due = Infinity
    // This tick's batch has not been sent yet.
    const sent = tick - 1
    const began = Date.now()
    void crdtGetState({ data: new Uint8Array() }).then(({ data }) => {
      const stored = new Set(data.flatMap(birthsIn))
      for (let born = Math.max(1, tick - LIFETIME + 1); born <= sent; born++) {
        if (!stored.has(born)) tell('lost', { what: `the store lacks the entity of tick ${born}` })
      }
      for (const born of stored) {
        if (born <= sent - LIFETIME) tell('lost', { what: `the store keeps the deleted Transform of tick ${born}` })
      }
      account.audited = began
      due = tick + AUDIT_PERIOD
      report()
    })
  })
}

function birthsIn(batch: Uint8Array) {
  const view = new DataView(batch.buffer, batch.byteOffset, batch.byteLength)
  const word = (at: number) => view.getUint32(at, true)
  const births: number[] = []
  for (let at = 0; at < batch.byteLength; at += word(at)) {
    if (word(at + 4) === PUT && word(at + 12) === Transform.componentId && view.getFloat32(at + 32, true) === ROW) {
      births.push((view.getFloat32(at + 28, true) - 1) * TICKS_A_METRE)
    }
  }
  return births
}

/** Each reply carries the number of its tick. */
export function countTicks() {
  let last = 0
  engine.addSystem(() => {
    const now = EngineInfo.getOrNull(engine.RootEntity)?.tickNumber ?? 0
    if (last > 0 && now !== last + 1) tell('lost', { what: `the reply of tick ${now} came after that of ${last}` })
    last = now
  })
}

/** A ray is answered in the reply to the tick that asked. */
export function castRays() {
  const caster = engine.addEntity()
  Transform.create(caster, { position: Vector3.create(15, 2, 1) })
  engine.addSystem(() => {
    const answer = RaycastResult.getOrNull(caster)
    if (answer && answer.timestamp !== tick - 1) tell('lost', { what: `the ray of tick ${tick - 1} has no answer` })
    if (answer?.hits.length) account.hit = Date.now()
    Raycast.createOrReplace(caster, {
      timestamp: tick,
      maxDistance: 4,
      collisionMask: 0xff,
      queryType: RaycastQueryType.RQT_HIT_FIRST,
      direction: { $case: 'globalDirection', globalDirection: Vector3.Down() }
    })
  })
}
