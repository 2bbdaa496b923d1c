// The services that lead to a room. Every signature is checked by Decentraland's own @dcl/crypto.
import { Authenticator } from '@dcl/crypto'
import archipelago from '@dcl/protocol/out-js/decentraland/kernel/comms/v3/archipelago.gen.js'

const { ClientPacket, ServerPacket } = archipelago
const ISLAND_METRES = 32

/** @typedef {(identity: string, room: string) => string} AdapterOf */
/** @typedef {{ intent?: string, signer?: string, isGuest?: boolean, realmName?: string, realm?: { serverName?: string }, sceneId?: string }} Metadata */

/** @param {string} payload @param {import('@dcl/crypto').AuthChain} chain */
async function signerOf(payload, chain) {
  const { ok } = await Authenticator.validateSignature(payload, chain, null)
  return ok ? chain[0].payload.toLowerCase() : undefined
}

/**
 * A gatekeeper, or a world's server.
 * @param {import('node:http').IncomingMessage} request @param {string} path @param {AdapterOf} adapterOf
 * @returns {Promise<[number, object]>}
 */
export async function answerSignedPost({ method, headers }, path, adapterOf) {
  const timestamp = String(headers['x-identity-timestamp'])
  const metadata = String(headers['x-identity-metadata'])
  const chain = []
  for (let link; (link = headers[`x-identity-auth-chain-${chain.length}`]); ) chain.push(JSON.parse(String(link)))
  const fresh = method === 'POST' && Math.abs(Date.now() - Number(timestamp)) < 60_000
  const wallet = fresh && (await signerOf(`post:${path}:${timestamp}:${metadata}`.toLowerCase(), chain))
  if (!wallet) return [401, { error: 'Access denied, invalid signed-fetch request' }]

  const { intent, signer, isGuest, realmName, realm, sceneId } = /** @type {Metadata} */ (JSON.parse(metadata))
  console.log(`${path}: ${wallet} asks as ${isGuest ? 'a guest' : 'a wallet'}`)
  if (intent !== 'dcl:explorer:comms-handshake' || signer !== 'dcl:explorer') return [400, { error: 'Invalid metadata' }]
  if (path.startsWith('/banned/')) return [403, { error: 'User is banned from this scene' }]
  const [, world, scene] = /^\/worlds\/([^/]+)(?:\/scenes\/([^/]+))?\/comms$/.exec(path) ?? []
  if (world) return [200, { fixedAdapter: adapterOf(wallet, scene ? `${world}/${scene}` : world) }]
  if (!sceneId) return [400, { error: 'Access denied, invalid signed-fetch request, no sceneId' }]
  if (path === '/get-scene-adapter') return [200, { adapter: adapterOf(wallet, `${realmName}/${sceneId}`) }]
  if (path === '/get-server-scene-adapter') return [200, { adapter: adapterOf('authoritative-server', `${realm?.serverName}/${sceneId}`) }]
  return [404, { error: 'Not found' }]
}

/** @type {Map<string, () => void>} */
const kicks = new Map()

/** An island is a band of x. @param {import('ws').WebSocket} socket @param {AdapterOf} adapterOf */
export function serveArchipelago(socket, adapterOf) {
  const challengeToSign = `dcl-${Math.random().toString(36)}`
  /** @type {string | undefined} */
  let wallet
  let island = ''
  const tell = (/** @type {Parameters<typeof ServerPacket.encode>[0]['message']} */ message) => socket.send(ServerPacket.encode({ message }).finish())

  async function hear(/** @type {Buffer} */ bytes) {
    const { message } = ClientPacket.decode(bytes)
    if (message?.$case === 'challengeRequest') {
      tell({ $case: 'challengeResponse', challengeResponse: { challengeToSign, alreadyConnected: false } })
    } else if (message?.$case === 'signedChallenge') {
      wallet = await signerOf(challengeToSign, JSON.parse(message.signedChallenge.authChainJson))
      if (!wallet) return socket.close()
      kicks.get(wallet)?.()
      kicks.set(wallet, () => {
        tell({ $case: 'kicked', kicked: { reason: 0 } })
        socket.close()
      })
      tell({ $case: 'welcome', welcome: { peerId: wallet } })
    } else if (message?.$case === 'heartbeat' && wallet) {
      const islandId = `island-${Math.floor((message.heartbeat.position?.x ?? 0) / ISLAND_METRES)}`
      if (islandId !== island) tell({ $case: 'islandChanged', islandChanged: { islandId, connStr: adapterOf(wallet, islandId), peers: {} } })
      island = islandId
    }
  }
  socket.on('message', (/** @type {Buffer} */ bytes) => void hear(bytes).catch(() => socket.close()))
}
