// Usage: node main.mjs
// Stands in for Decentraland's hosted services on one free loopback port, and prints its URL.
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { DisconnectReason, LeaveRequest_Action } from '@livekit/protocol'
import { WebSocketServer } from 'ws'
import { approve, collect, wallet } from './auth.mjs'
import { answerSignedPost, serveArchipelago } from './finders.mjs'
import { Room } from './livekit.mjs'
import { expire, mint, verify } from './tokens.mjs'
import { setPoor } from './weather.mjs'

let host = ''

/** @param {string} identity @param {string} room */
const adapterOf = (identity, room, canPublish = true) => `livekit:ws://${host}?access_token=${mint(identity, room, canPublish)}`

/** What a test makes happen, at /test/ORDER?room=&who=, with a value as the body. @param {string} order @param {URLSearchParams} query @param {string} value */
function obey(order, query, value) {
  const room = Room.named(query.get('room') ?? '')
  const identity = query.get('who') ?? ''
  const participant = room.participants.get(identity)
  /** @type {Record<string, () => unknown>} */
  const orders = {
    adapter: () => adapterOf(identity, room.name, value !== 'silent'),
    wallet: () => wallet.address.toLowerCase(),
    expire: () => expire(value),
    decoy: () => room.decoys.push(value),
    'delay-updates': () => (room.updateDelay = Number(value)),
    'poor-network': () => setPoor(value === 'true'),
    'cut-socket': () => participant?.socket?.terminate(),
    restart: () => participant?.remove(DisconnectReason.SERVER_SHUTDOWN, LeaveRequest_Action.RECONNECT),
    ban: () => participant?.remove(DisconnectReason.PARTICIPANT_REMOVED),
    inject: () => value.split(',').forEach((bytes) => participant?.deliver(true, Buffer.from(bytes, 'base64')))
  }
  return String(orders[order]())
}

/** @param {import('node:http').IncomingMessage} request @returns {Promise<[number, object | string]>} */
async function answer(request) {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://host')
  const last = pathname.slice(pathname.lastIndexOf('/') + 1)
  if (pathname.startsWith('/test/')) return [200, obey(last, searchParams, await text(request))]
  if (pathname.startsWith('/auth/requests/')) return [200, await approve(last, searchParams)]
  if (pathname.startsWith('/identities/')) return collect(last)
  if (pathname.startsWith('/profiles/')) return [200, { avatars: [{ name: 'Wanda', version: 7, avatar: {} }] }]
  if (pathname.startsWith('/rtc')) return [404, 'not found']
  return answerSignedPost(request, pathname, adapterOf)
}

const server = createServer((request, response) => {
  void answer(request)
    .catch((error) => /** @type {const} */ ([500, String(error)]))
    .then(([status, body]) => response.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body)))
})

const sockets = new WebSocketServer({ noServer: true })
server.on('upgrade', (request, stream, head) => {
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://host')
  const claims = verify(request.headers.authorization?.replace('Bearer ', '') ?? searchParams.get('access_token') ?? '')
  stream.on('error', () => stream.destroy())
  // Without /rtc/v1, LiveKit's own clients take the path with two connections, as Plinth does.
  if (pathname !== '/ws' && pathname !== '/rtc') return stream.end('HTTP/1.1 404 Not Found\r\n\r\n')
  if (pathname === '/rtc' && !claims) return stream.end('HTTP/1.1 401 Unauthorized\r\n\r\n')
  sockets.handleUpgrade(request, stream, head, (socket) => {
    socket.on('error', () => socket.terminate())
    if (claims) Room.named(claims.video.room).enter(socket, searchParams, claims)
    else serveArchipelago(socket, adapterOf)
  })
})

server.listen(0, '127.0.0.1', () => {
  host = `127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`
  console.log(`http://${host}`)
})
