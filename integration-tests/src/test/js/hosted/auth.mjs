// The sign-in page, with a player who has a wallet and approves, and the API behind it.
import { randomUUID } from 'node:crypto'
import { Authenticator } from '@dcl/crypto'
import { createUnsafeIdentity } from '@dcl/crypto/dist/crypto.js'

export const wallet = createUnsafeIdentity()

/** @type {Map<string, object>} */
const identities = new Map()

/**
 * Returns the link that the page would open.
 * @param {string} requestId
 * @param {URLSearchParams} query a test adds `minutes`, or the `flaw` that the identity is to have
 */
export async function approve(requestId, query) {
  if (query.get('flow') !== 'deeplink' || !/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(requestId)) return 'bad request'
  const flaw = query.get('flaw')
  const signer = flaw === 'signature' ? createUnsafeIdentity() : wallet
  const minutes = Number(query.get('minutes') ?? 30 * 24 * 60)
  const identity = await Authenticator.initializeAuthChain(wallet.address, createUnsafeIdentity(), minutes, (message) =>
    Promise.resolve(Authenticator.createSignature(signer, message))
  )
  if (flaw === 'key') identity.ephemeralIdentity = createUnsafeIdentity()
  const id = randomUUID()
  if (flaw !== 'unknown') identities.set(id, identity)
  return `decentraland://open?signin=${id}&authRequestId=${requestId}`
}

/** Each is given out once. @param {string} id @returns {[number, object]} */
export function collect(id) {
  const identity = identities.get(id)
  identities.delete(id)
  return identity ? [200, { identity }] : [404, { error: 'Identity not found' }]
}
