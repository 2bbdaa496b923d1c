// Usage: node livekit-peer.mjs ADAPTER X,Y,Z [HERTZ]
// A player on LiveKit's own client. It stands still, echoes chat to its sender, prints what it
// hears, and hums a tone if given one.
import comms from '@dcl/protocol/out-js/decentraland/kernel/comms/rfc4/comms.gen.js'
import * as rtc from '@livekit/rtc-node'

const RATE = 48_000
const FRAME = RATE / 100
const [adapter, position, hertz] = process.argv.slice(2)
const [url, token] = adapter.replace('livekit:', '').split('?access_token=')
const room = new rtc.Room()

/** @param {import('@dcl/protocol/out-js/decentraland/kernel/comms/rfc4/comms.gen.js').DeepPartial<ReturnType<typeof comms.Packet.decode>>['message']} message @param {boolean} reliable @param {string[]} recipients */
function send(message, reliable, recipients = []) {
  const bytes = comms.Packet.encode(comms.Packet.fromPartial({ protocolVersion: 100, message })).finish()
  return room.localParticipant?.publishData(new Uint8Array(bytes), { reliable, destination_identities: recipients })
}

room.on(rtc.RoomEvent.DataReceived, (payload, sender) => {
  const { message } = comms.Packet.decode(payload)
  const recipients = [sender?.identity ?? '']
  if (message?.$case === 'movement') console.log(`${sender?.identity} is at ${message.movement.positionX},${message.movement.positionZ}`)
  if (message?.$case === 'chat') void send({ $case: 'chat', chat: { ...message.chat, message: `echo ${message.chat.message}` } }, true, recipients)
  if (message?.$case === 'profileRequest') {
    void send({ $case: 'profileResponse', profileResponse: { serializedProfile: '{"name":"Node","version":1,"avatar":{}}' } }, true, recipients)
  }
})
room.on(rtc.RoomEvent.TrackSubscribed, (track, _, sender) => void listen(track, sender.identity))

/** Prints the pitch of each loud fifth of a second. @param {rtc.Track} track @param {string} sender */
async function listen(track, sender) {
  for await (const { data } of new rtc.AudioStream(track, { sampleRate: RATE, numChannels: 1, frameSizeMs: 200 })) {
    const cycles = data.filter((sample, i) => sample >= 0 && data[i - 1] < 0).length
    if (data.some((sample) => sample > 4000)) console.log(`${sender} hums ${Math.round(cycles / 4) * 20} Hz`)
  }
}

async function hum(/** @type {number} */ pitch) {
  const source = new rtc.AudioSource(RATE, 1)
  const options = new rtc.TrackPublishOptions({ source: rtc.TrackSource.SOURCE_MICROPHONE })
  await room.localParticipant?.publishTrack(rtc.LocalAudioTrack.createAudioTrack('microphone', source), options)
  for (let start = 0; ; start += FRAME) {
    const samples = Int16Array.from({ length: FRAME }, (_, i) => 10_000 * Math.sin((2 * Math.PI * pitch * (start + i)) / RATE))
    await source.captureFrame(new rtc.AudioFrame(samples, RATE, 1, FRAME))
  }
}

await room.connect(url, token, { autoSubscribe: true, dynacast: false })
const [positionX, positionY, positionZ] = position.split(',').map(Number)
setInterval(() => void send({ $case: 'movement', movement: { timestamp: performance.now() / 1000, positionX, positionY, positionZ } }, false), 100)
console.log('connected')
if (hertz) await hum(Number(hertz))
