// Usage: node mini-comms.mjs
// Serves @dcl/mini-comms on a free loopback port, as `sdk-commands start` does, and prints its adapter.
import { createRoomsComponent } from '@dcl/mini-comms/dist/adapters/rooms.js'
import { handleSocketLinearProtocol } from '@dcl/mini-comms/dist/logic/handle-linear-protocol.js'
import { WebSocketServer } from 'ws'

const ignore = () => undefined
const logs = { getLogger: () => ({ debug: ignore, info: ignore, error: console.error }) }
const metrics = { observe: ignore, increment: ignore }
const config = { getNumber: ignore }

// These are the parts of its components that it uses. Without an Ethereum provider it asks no node.
const rooms = await createRoomsComponent(/** @type {never} */ ({ logs, metrics, config }))
const components = /** @type {never} */ ({ logs, rooms })

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  console.log(`ws-room:ws://127.0.0.1:${port}/room`)
})
server.on('connection', (socket, request) => {
  if (socket.protocol !== 'rfc5') socket.close()
  else handleSocketLinearProtocol(components, socket, request.url ?? '/').catch(() => socket.close())
})
