// Preloaded into the SDK's tools, so that no default of theirs reaches beyond this machine.
import net from 'node:net'

for (const [prototype, method] of /** @type {const} */ ([[net.Socket.prototype, 'connect'], [net.Server.prototype, 'listen']])) {
  const original = Reflect.get(prototype, method)
  Reflect.set(prototype, method, /** @this {object} */ function (/** @type {unknown[]} */ ...values) {
    const [first, second] = values.flat()
    const host = typeof first === 'object' ? Reflect.get(Object(first), 'host') : second
    if (host !== '127.0.0.1') {
      console.error(`NOT LOOPBACK: ${method} ${String(host)}`)
      throw new Error('Only 127.0.0.1 is allowed')
    }
    return Reflect.apply(original, this, values)
  })
}
