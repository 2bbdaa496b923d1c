// One script for both sides. A client lifts a crate and tells the server, which allows 2 m at most.
import {
  ColliderLayer,
  engine,
  MeshCollider,
  MeshRenderer,
  PlayerIdentityData,
  RealmInfo,
  Transform,
  TriggerArea,
  triggerAreaEventsSystem
} from '@dcl/sdk/ecs'
import { Vector3 } from '@dcl/sdk/math'
import { ReadWriteByteBuffer } from '@dcl/ecs/dist/serialization/ByteBuffer'
import { sendBinary } from '~system/CommunicationsController'
import { crdtSendToRenderer, isServer } from '~system/EngineApi'

const HIGHEST = 2
const AUTHORITATIVE_PUT = 8
const SERVER = 'authoritative-server'

const crate = engine.addEntity()
let outbox: { address: string[]; data: Uint8Array[] }[] = []

function send(height: number, ...address: string[]) {
  outbox.push({ address, data: [Uint8Array.of(height)] })
}

function listen(hear: (sender: string, height: number) => void) {
  engine.addSystem(() => {
    void sendBinary({ data: [], peerData: outbox }).then(({ data }) =>
      data.forEach((message) => hear(String.fromCharCode(...message.slice(1, 1 + message[0])), message[1 + message[0]]))
    )
    outbox = []
  })
}

function serve() {
  listen((sender, height) => {
    console.log(`${height > HIGHEST ? 'rejected' : 'accepted'} ${height} from ${sender}`)
    if (height > HIGHEST) send(Transform.get(crate).position.y, sender)
    else Transform.getMutable(crate).position.y = height
  })
  const gate = engine.addEntity()
  Transform.create(gate, { position: Vector3.create(12, 1, 12), scale: Vector3.create(2, 2, 2) })
  TriggerArea.setBox(gate, ColliderLayer.CL_PLAYER)
  triggerAreaEventsSystem.onTriggerEnter(gate, () => console.log('someone is at the gate'))
  let told = ''
  engine.addSystem(() => {
    const roster = [...engine.getEntitiesWith(PlayerIdentityData, Transform)]
      .map(([, { address }, { position }]) => `${address} at ${Math.round(position.x)},${Math.round(position.z)}`)
      .join('; ')
    if (roster !== told) console.log(`roster: ${(told = roster)}`)
  })
}

/** Its timestamp is older than the client's own write, so only its type lets it win. */
function correct(height: number) {
  const value = new ReadWriteByteBuffer()
  Transform.schema.serialize({ ...Transform.get(crate), position: Vector3.create(8, height, 8) }, value)
  const bytes = value.toBinary()
  const message = new ReadWriteByteBuffer()
  for (const word of [24 + bytes.length, AUTHORITATIVE_PUT, crate, Transform.componentId, 0]) message.writeUint32(word)
  message.writeBuffer(bytes)
  void crdtSendToRenderer({ data: message.toBinary() }).then(() => console.log(`corrected to ${height}`))
}

function play() {
  listen((sender, height) => sender === SERVER && correct(height))
  engine.addSystem(function lift() {
    const at = Transform.getOrNull(engine.PlayerEntity)?.position
    if (at && at.x > 10 && RealmInfo.getOrNull(engine.RootEntity)?.isConnectedSceneRoom) {
      engine.removeSystem(lift)
      send(2)
      send(9)
      Transform.getMutable(crate).position.y = 9
    }
  })
}

export function main() {
  Transform.create(crate, { position: Vector3.create(8, 1, 8) })
  MeshRenderer.setBox(crate)
  MeshCollider.setBox(crate, ColliderLayer.CL_POINTER)
  void isServer({}).then((answer) => {
    console.log(`isServer ${answer.isServer}`)
    if (answer.isServer) serve()
    else play()
  })
}
