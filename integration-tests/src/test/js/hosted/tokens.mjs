// LiveKit's access tokens: JSON Web Tokens, signed with HMAC-SHA256.
import { createHmac, randomBytes } from 'node:crypto'

/** @typedef {{ sub: string, exp: number, video: { room: string, canPublish: boolean } }} Claims */

const secret = randomBytes(32)
/** @type {Set<string>} */
const expired = new Set()

const encode = (/** @type {object} */ value) => Buffer.from(JSON.stringify(value)).toString('base64url')
const sign = (/** @type {string} */ text) => createHmac('sha256', secret).update(text).digest('base64url')

/** @param {string} identity @param {string} room */
export function mint(identity, room, canPublish = true) {
  const exp = Math.floor(Date.now() / 1000) + 300
  const claims = { sub: identity, exp, jti: randomBytes(6).toString('hex'), video: { room, canPublish } }
  const body = `${encode({ alg: 'HS256', typ: 'JWT' })}.${encode(claims)}`
  return `${body}.${sign(body)}`
}

/** Spares a test the five minutes. @param {string} token */
export function expire(token) {
  expired.add(token)
}

/** @param {string} token @returns {Claims | undefined} */
export function verify(token) {
  const [header, body, signature] = token.split('.')
  if (signature !== sign(`${header}.${body}`) || expired.has(token)) return undefined
  const claims = /** @type {Claims} */ (JSON.parse(Buffer.from(body, 'base64url').toString()))
  return claims.exp > Date.now() / 1000 ? claims : undefined
}
