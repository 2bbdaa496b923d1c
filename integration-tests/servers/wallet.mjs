// A node and wallet with one account, by the Ethereum JSON-RPC specification.
import { Authenticator } from '@dcl/crypto'

const account = {
  address: '0x2c7536e3605d9c16a7a3d7b1898e529396a65c23',
  privateKey: '0x4c0883a69102937d6231471b5dbb6204fe5129617082792ae468d01a3f362318',
  publicKey: ''
}

/** Every call so far, as its method and parameters. @type {string[]} */
export const calls = []

/** @param {{ jsonrpc: string, id: number, method: string, params: string[] }} request */
export function answer({ jsonrpc, id, method, params }) {
  calls.push(`${method} ${JSON.stringify(params)}`)
  const result = (/** @type {unknown} */ result) => ({ jsonrpc: '2.0', id, result })
  const error = (/** @type {number} */ code, /** @type {string} */ message) => ({ jsonrpc: '2.0', id, error: { code, message } })
  if (jsonrpc !== '2.0' || !Array.isArray(params)) return error(-32600, 'Invalid Request')
  switch (method) {
    case 'eth_accounts':
    case 'eth_requestAccounts':
      return result([account.address])
    case 'eth_gasPrice':
      return result('0x3b9aca00')
    case 'eth_getTransactionReceipt':
      return result(null)
    case 'eth_sendTransaction':
      return result(`0x${'ab'.repeat(32)}`)
    case 'personal_sign':
      if (params[1] !== account.address) return error(4100, 'Unauthorized')
      return result(Authenticator.createSignature(account, Buffer.from(params[0].slice(2), 'hex').toString()))
    default:
      return error(-32601, 'Method not found')
  }
}
