// Usage: node web.mjs KEYSTORE PASSWORD
// The loopback servers of the network tests. Prints their ports, and ends with its input.
import fs from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { once } from 'node:events'
import { buffer } from 'node:stream/consumers'
import zlib from 'node:zlib'
import { WebSocketServer } from 'ws'
import { verify } from './signed-fetch.mjs'
import { textCases } from './text-cases.mjs'
import { answer, calls } from './wallet.mjs'

/** @typedef {{ request: http.IncomingMessage, response: http.ServerResponse, query: URLSearchParams, body: Buffer }} Exchange */

const seen = { held: 0, otherConnections: 0, lastCloseCode: 0, calls }

/** Lets the socket that was told to stop reading go on. @type {() => void} */
let wake = () => {}

/** @param {import('node:events').EventEmitter} connection */
function hold(connection) {
  seen.held++
  connection.once('close', () => seen.held--)
}

/** Each gives the JSON to answer with, or answers by itself. @type {Record<string, (exchange: Exchange) => unknown>} */
const routes = {
  seen: () => seen,
  echo: ({ request, body }) => ({ method: request.method, url: request.url, headers: request.headers, body: String(body) }),
  mirror: ({ response, body }) => void response.end(body),
  missing: ({ response }) => void response.writeHead(404, { 'X-Twice': ['a', 'b'] }).end('\uFEFFnothing hère'),
  hints: ({ response }) => {
    response.writeEarlyHints({ link: '</a.css>; rel=preload' })
    return 'after hints'
  },
  redirect: ({ response, query }) =>
    void response.writeHead(Number(query.get('status') ?? 302), { location: query.get('to') ?? '/redirect' }).end(),
  zeros: ({ response, query }) => {
    const zeros = Buffer.alloc(Number(query.get('bytes')), '0')
    if (query.has('gzip')) response.setHeader('content-encoding', 'gzip').end(zlib.gzipSync(zeros))
    else response.end(zeros)
  },
  unchanged: ({ response }) => void response.writeHead(304, { 'content-length': 1e9 }).end(),
  cut: ({ response }) => void response.writeHead(200, { 'content-length': 100 }).write('half', () => response.destroy()),
  garbage: ({ request }) => void request.socket.end('not HTTP\r\n\r\n'),
  wake: ({ response }) => void response.end(wake),
  hang: ({ response }) => hold(response),
  signed: ({ request, body }) => verify(request, body),
  texts: textCases,
  rpc: ({ body }) => answer(JSON.parse(String(body)))
}

/** What a WebSocket does when told to; it echoes all else. @type {Record<string, (socket: import('ws').WebSocket) => void>} */
const orders = {
  close: (socket) => socket.close(4001, 'as told'),
  deafen: (socket) => {
    socket.pause()
    wake = () => socket.resume()
  },
  drop: (socket) => socket.terminate(),
  large: (socket) => socket.send(Buffer.alloc(2 << 20)),
  ping: (socket) => socket.once('pong', (data) => socket.send(`pong ${data}`)).ping('x'),
  fragments: (socket) => {
    const bytes = Buffer.from('🦊 whole')
    socket.send(bytes.subarray(0, 2), { binary: false, fin: false })
    socket.send(bytes.subarray(2), { binary: false })
  },
  flood: (socket) => {
    for (let i = 0; i < 600; i++) socket.send(String(i).padEnd(10_000))
  }
}

/** @param {http.Server} server */
async function listen(server) {
  server.on('request', async (request, response) => {
    const url = new URL(request.url ?? '', 'http://localhost')
    const body = await buffer(request).catch(() => Buffer.alloc(0))
    const route = routes[url.pathname.split('/')[1]] ?? routes.missing
    const json = await route({ request, response, query: url.searchParams, body })
    if (json !== undefined) response.setHeader('content-type', 'application/json').end(JSON.stringify(json))
  })
  new WebSocketServer({ server, path: '/socket', handleProtocols: (offered) => [...offered].at(-1) ?? false }).on(
    'connection',
    (socket) => {
      hold(socket)
      socket.on('error', () => socket.terminate())
      socket.on('close', (code) => (seen.lastCloseCode = code))
      socket.on('message', (data, binary) =>
        Object.hasOwn(orders, String(data)) ? orders[String(data)](socket) : socket.send(data, { binary })
      )
    }
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port
}

const [keystore, passphrase] = process.argv.slice(2)
const ports = {
  main: await listen(http.createServer()),
  other: await listen(http.createServer().on('connection', () => seen.otherConnections++)),
  secure: await listen(https.createServer({ pfx: fs.readFileSync(keystore), passphrase }))
}
console.log(JSON.stringify(ports))
process.stdin.on('end', () => process.exit()).resume()
