// Checks a signed fetch (ADR-44) with @dcl/crypto, as a scene's server would.
import { createHash } from 'node:crypto'
import { Authenticator } from '@dcl/crypto'

/**
 * @param {import('node:http').IncomingMessage} request
 * @param {Buffer} body
 */
export async function verify({ method, url, headers }, body) {
  const chain = Object.keys(headers)
    .filter((name) => name.startsWith('x-identity-auth-chain-'))
    .sort()
    .map((name) => JSON.parse(String(headers[name])))
  const timestamp = headers['x-identity-timestamp']
  const metadata = String(headers['x-identity-metadata'])
  const start = `${method}:${url?.split('?')[0]}:${timestamp}`.toLowerCase()
  const accepts = async (/** @type {string} */ payload) => (await Authenticator.validateSignature(payload, chain, null)).ok
  return {
    verbatim: await accepts(`${start}:${metadata}`),
    lowerCased: await accepts(`${start}:${metadata.toLowerCase()}`),
    fresh: Math.abs(Date.now() - Number(timestamp)) < 60_000,
    signer: Authenticator.ownerAddress(chain),
    metadata: JSON.parse(metadata),
    bodyHash: createHash('sha256').update(body).digest('hex'),
    headers
  }
}
