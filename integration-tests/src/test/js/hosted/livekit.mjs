// A LiveKit server, as far as one node with data and audio goes. It follows version 1.13.5 of
// livekit/livekit: pkg/service/{rtcservice,roommanager}.go and pkg/rtc/{room,participant}.go.
import * as lk from '@livekit/protocol'
import { MediaStreamTrack } from 'werift'
import { mint } from './tokens.mjs'
import { connect, describe } from './transport.mjs'

/** @typedef {import('ws').WebSocket} WebSocket */
/** @typedef {import('werift').RTCDataChannel} Channel */
/** @typedef {NonNullable<NonNullable<ConstructorParameters<typeof lk.SignalResponse>[0]>['message']>} Response */

/** @type {Map<string, Room>} */
const rooms = new Map()
let serial = 0

export class Room {
  /** @type {Map<string, Participant>} */
  participants = new Map()
  /** Addresses, as HOST:PORT, that are named to clients as candidates and as STUN servers. @type {string[]} */
  decoys = []
  /** The real server tells of those who publish nothing in batches, up to 3 s late. */
  updateDelay = 0

  /** @param {string} name */
  constructor(name) {
    this.name = name
  }

  /** @param {string} name */
  static named(name) {
    const room = rooms.get(name) ?? new Room(name)
    rooms.set(name, room)
    return room
  }

  /** @param {WebSocket} socket @param {URLSearchParams} query @param {import('./tokens.mjs').Claims} claims */
  enter(socket, query, claims) {
    const before = this.participants.get(claims.sub)
    if (['1', 'true'].includes(query.get('reconnect') ?? '')) {
      if (before) return before.resume(socket)
      const leave = { reason: lk.DisconnectReason.STATE_MISMATCH, action: lk.LeaveRequest_Action.RECONNECT }
      socket.send(new lk.SignalResponse({ message: { case: 'leave', value: leave } }).toBinary())
      return socket.close()
    }
    before?.remove(lk.DisconnectReason.DUPLICATE_IDENTITY)
    new Participant(this, claims, !['0', 'false'].includes(query.get('auto_subscribe') ?? '')).join(socket)
  }

  /** @param {Participant} participant */
  others(participant) {
    return [...this.participants.values()].filter((other) => other !== participant)
  }
}

export class Participant {
  publisher = connect()
  subscriber = connect()
  reliable = this.subscriber.createDataChannel('_reliable')
  lossy = this.subscriber.createDataChannel('_lossy', { ordered: false, maxRetransmits: 0 })
  /** Reliable packets that came while it was joining. @type {Buffer[]} */
  backlog = []
  /** What it publishes, by sid. @type {Map<string, MediaStreamTrack>} */
  sources = new Map()
  /** Announced tracks, by the client's ids. @type {Map<string, lk.TrackInfo>} */
  pending = new Map()
  /** How to end each subscription, by sid. @type {Map<string, () => void>} */
  subscriptions = new Map()
  /** @type {WebSocket | undefined} */
  socket
  work = Promise.resolve()
  negotiation = { id: 0, awaited: false, again: false, restart: false }
  sequence = 0

  /** @param {Room} room @param {import('./tokens.mjs').Claims} claims @param {boolean} autoSubscribe */
  constructor(room, claims, autoSubscribe) {
    this.room = room
    this.autoSubscribe = autoSubscribe
    this.info = new lk.ParticipantInfo({
      sid: `PA_${++serial}`,
      identity: claims.sub,
      state: lk.ParticipantInfo_State.JOINED,
      permission: { canSubscribe: true, canPublishData: true, canPublish: claims.video.canPublish }
    })
    this.subscriber.createDataChannel('_data_track', { ordered: false, maxRetransmits: 0 })
    for (const channel of [this.reliable, this.lossy]) channel.stateChanged.subscribe(() => this.activate())
    this.publisher.onDataChannel.subscribe((channel) =>
      channel.onMessage.subscribe((bytes) => this.forward(channel.label === '_reliable', Buffer.from(bytes)))
    )
    this.publisher.onTrack.subscribe((track) => this.publish(track))
  }

  /** @param {string} event */
  log(event) {
    console.log(`${this.room.name}: ${this.info.identity} ${event}`)
  }

  /** @param {Response} message */
  tell(message) {
    this.socket?.send(new lk.SignalResponse({ message }).toBinary())
  }

  /** @param {() => Promise<void> | void} task */
  queue(task) {
    this.work = this.work.then(task).catch((error) => this.log(`failed: ${String(error)}`))
  }

  /** @param {WebSocket} socket */
  listen(socket) {
    this.socket?.terminate()
    this.socket = socket
    socket.on('message', (/** @type {Buffer} */ bytes) => this.queue(() => this.hear(lk.SignalRequest.fromBinary(bytes))))
  }

  /** @param {WebSocket} socket */
  join(socket) {
    this.listen(socket)
    this.room.participants.set(this.info.identity, this)
    this.log('joins')
    this.tell({
      case: 'join',
      value: {
        room: { sid: 'RM_1', name: this.room.name },
        participant: this.info,
        otherParticipants: this.room.others(this).map(({ info }) => info),
        iceServers: this.room.decoys.map((address) => ({ urls: [`stun:${address}`] })),
        subscriberPrimary: true,
        pingInterval: 1,
        pingTimeout: 15,
        serverInfo: { version: '1.13.5', protocol: 17 },
        enabledPublishCodecs: [{ mime: 'audio/opus' }]
      }
    })
    this.refreshToken()
    this.broadcast()
    if (this.autoSubscribe) {
      for (const other of this.room.others(this)) other.sources.forEach((_, sid) => this.subscribe(sid))
    }
    this.negotiate()
  }

  /** @param {WebSocket} socket */
  resume(socket) {
    this.listen(socket)
    this.log('resumes')
    this.tell({ case: 'reconnect', value: { lastMessageSeq: this.sequence } })
    this.tell({ case: 'update', value: { participants: [...this.room.participants.values()].map(({ info }) => info) } })
    Object.assign(this.negotiation, { awaited: false, restart: true })
    this.negotiate()
  }

  refreshToken() {
    this.tell({ case: 'refreshToken', value: mint(this.info.identity, this.room.name, this.info.permission?.canPublish) })
  }

  broadcast() {
    this.info.version++
    const participants = [this.info.clone()]
    const tell = () => this.room.others(this).forEach((other) => other.tell({ case: 'update', value: { participants } }))
    if (this.room.updateDelay > 0) setTimeout(tell, this.room.updateDelay)
    else tell()
  }

  activate() {
    if (this.reliable.readyState !== 'open' || this.lossy.readyState !== 'open') return
    if (this.info.state !== lk.ParticipantInfo_State.JOINED) return
    this.info.state = lk.ParticipantInfo_State.ACTIVE
    this.backlog.splice(0).forEach((bytes) => this.reliable.send(bytes))
    this.broadcast()
  }

  /** @param {lk.DisconnectReason} reason */
  remove(reason, action = lk.LeaveRequest_Action.DISCONNECT) {
    if (this.room.participants.get(this.info.identity) !== this) return
    this.room.participants.delete(this.info.identity)
    this.info.state = lk.ParticipantInfo_State.DISCONNECTED
    this.log(`leaves: ${lk.DisconnectReason[reason]}`)
    this.tell({ case: 'leave', value: { reason, action } })
    this.socket?.close()
    for (const other of this.room.others(this)) this.sources.forEach((_, sid) => other.unsubscribe(sid))
    // From protocol 12 on, the new login is all that the others hear of a replaced one.
    if (reason !== lk.DisconnectReason.DUPLICATE_IDENTITY) this.broadcast()
    setTimeout(() => this.queue(() => Promise.all([this.publisher.close(), this.subscriber.close()]).then()), 100)
  }

  /** @param {lk.SignalRequest} request */
  async hear({ message }) {
    switch (message.case) {
      case 'offer':
        await this.publisher.setRemoteDescription({ type: 'offer', sdp: message.value.sdp })
        return this.describe('answer', message.value.id, await this.publisher.createAnswer())
      case 'answer':
        if (message.value.id !== 0 && message.value.id !== this.negotiation.id) return
        await this.subscriber.setRemoteDescription({ type: 'answer', sdp: message.value.sdp })
        this.negotiation.awaited = false
        return this.negotiation.again ? this.negotiate() : undefined
      case 'addTrack':
        return this.announce(message.value)
      case 'mute':
        return this.mute(message.value)
      case 'subscription':
        return message.value.trackSids.forEach((sid) => (message.value.subscribe ? this.subscribe(sid) : this.unsubscribe(sid)))
      case 'pingReq':
        return this.tell({ case: 'pongResp', value: { lastPingTimestamp: message.value.timestamp, timestamp: BigInt(Date.now()) } })
      case 'leave':
        return this.remove(lk.DisconnectReason.CLIENT_INITIATED)
    }
  }

  negotiate() {
    const { negotiation } = this
    negotiation.again = negotiation.awaited
    if (negotiation.awaited) return
    negotiation.awaited = true
    this.queue(async () => {
      const offer = await this.subscriber.createOffer({ iceRestart: negotiation.restart })
      negotiation.restart = false
      await this.describe('offer', ++negotiation.id, offer)
    })
  }

  /** @param {'offer' | 'answer'} type @param {number} id @param {import('werift').RTCSessionDescription} description */
  async describe(type, id, description) {
    const { sdp, candidates } = await describe(type === 'offer' ? this.subscriber : this.publisher, description)
    const decoys = this.room.decoys.map((address, i) => `candidate:9${i} 1 udp 2147483647 ${address.replace(':', ' ')} typ host`)
    // A candidate may also stand in the description.
    const inline = sdp.replace(/^a=mid:.*\r\n/m, (mid) => mid + decoys.map((decoy) => `a=${decoy}\r\n`).join(''))
    this.tell({ case: type, value: { type, id, sdp: inline } })
    for (const candidate of [...decoys, ...candidates]) {
      const candidateInit = JSON.stringify({ candidate, sdpMid: '', sdpMLineIndex: 0, usernameFragment: null })
      this.tell({ case: 'trickle', value: { candidateInit, target: type === 'offer' ? lk.SignalTarget.SUBSCRIBER : lk.SignalTarget.PUBLISHER } })
    }
  }

  /** @param {boolean} reliable @param {Buffer} bytes */
  forward(reliable, bytes) {
    const packet = lk.DataPacket.fromBinary(bytes)
    if (this.info.state === lk.ParticipantInfo_State.DISCONNECTED || packet.value.case !== 'user') return
    if (reliable && packet.sequence > 0) {
      if (packet.sequence <= this.sequence) return
      this.sequence = packet.sequence
    }
    const user = packet.value.value
    packet.kind = reliable ? lk.DataPacket_Kind.RELIABLE : lk.DataPacket_Kind.LOSSY
    packet.participantSid = user.participantSid = this.info.sid
    packet.participantIdentity = user.participantIdentity = this.info.identity
    const recipients = packet.destinationIdentities.length > 0 ? packet.destinationIdentities : user.destinationIdentities
    packet.destinationIdentities = user.destinationIdentities = recipients
    for (const other of this.room.others(this)) {
      if (recipients.length === 0 || recipients.includes(other.info.identity)) other.deliver(reliable, Buffer.from(packet.toBinary()))
    }
  }

  /** @param {boolean} reliable @param {Buffer} bytes */
  deliver(reliable, bytes) {
    const channel = reliable ? this.reliable : this.lossy
    if (this.info.state === lk.ParticipantInfo_State.JOINED) {
      if (reliable) this.backlog.push(bytes)
    } else if (channel.readyState === 'open') channel.send(bytes)
  }

  /** @param {lk.AddTrackRequest} request */
  announce({ cid, name, type, source, muted }) {
    if (!this.info.permission?.canPublish) return this.log('may not publish')
    const track = new lk.TrackInfo({ sid: `TR_${++serial}`, name, type, source, muted, mimeType: 'audio/opus' })
    this.pending.set(cid, track)
    this.tell({ case: 'trackPublished', value: { cid, track } })
  }

  /** @param {MediaStreamTrack} source */
  publish(source) {
    // A track whose id is not known takes the first announcement that is left.
    const track = [...this.pending.values()].find(({ sid }) => !this.sources.has(sid))
    if (!track) return
    this.sources.set(track.sid, source)
    this.info.tracks.push(track)
    this.log(`publishes a ${lk.TrackSource[track.source]}`)
    this.broadcast()
    for (const other of this.room.others(this)) if (other.autoSubscribe) other.subscribe(track.sid)
  }

  /** @param {lk.MuteTrackRequest} request */
  mute({ sid, muted }) {
    for (const track of this.pending.values()) if (track.sid === sid) track.muted = muted
    this.log(muted ? 'mutes' : 'unmutes')
    this.broadcast()
  }

  /** @param {string} sid */
  subscribe(sid) {
    const owner = this.room.others(this).find((other) => other.sources.has(sid))
    const source = owner?.sources.get(sid)
    if (!owner || !source || this.subscriptions.has(sid)) return
    const track = new MediaStreamTrack({ kind: 'audio' })
    const { sender } = this.subscriber.addTransceiver(track, { direction: 'sendonly' })
    Object.assign(sender, { trackId: sid, streamId: `${owner.info.sid}|${sid}` })
    const { unSubscribe } = source.onReceiveRtp.subscribe((packet) => track.writeRtp(packet.clone()))
    this.subscriptions.set(sid, () => {
      unSubscribe()
      this.subscriber.removeTrack(sender)
    })
    this.log(`subscribes to ${owner.info.identity}`)
    this.negotiate()
  }

  /** @param {string} sid */
  unsubscribe(sid) {
    this.subscriptions.get(sid)?.()
    if (!this.subscriptions.delete(sid)) return
    this.log('unsubscribes')
    this.negotiate()
  }
}
