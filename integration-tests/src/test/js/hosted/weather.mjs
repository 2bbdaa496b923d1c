// Makes every UDP socket of this process lose a tenth each way, and delay the rest by 100 to 200 ms.
import { Socket } from 'node:dgram'

let poor = false
let seed = 1

const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647

/** @param {boolean} isPoor */
export function setPoor(isPoor) {
  poor = isPoor
}

/** @param {() => unknown} deliver */
function perhapsLater(deliver) {
  if (random() < 0.1) return
  setTimeout(() => {
    try {
      deliver()
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ERR_SOCKET_DGRAM_NOT_RUNNING') throw error
    }
  }, 100 + 100 * random())
}

/** @type {Record<'send' | 'emit', (...values: unknown[]) => unknown>} */
const methods = /** @type {never} */ (Socket.prototype)
const { send, emit } = methods

methods.send = function (...values) {
  if (!poor) return send.apply(this, values)
  // The sender hears at once that it has gone, as on a real network.
  const sent = values.at(-1)
  if (typeof sent === 'function') process.nextTick(sent, null)
  perhapsLater(() => send.apply(this, values.filter((value) => value !== sent || typeof sent !== 'function')))
}

methods.emit = function (...values) {
  if (!poor || values[0] !== 'message') return emit.apply(this, values)
  perhapsLater(() => emit.apply(this, values))
  return true
}
