import { Quaternion, Vector3 } from '@dcl/sdk/math'
import { Feed, Player } from './feed'

const POLL_SECONDS = 0.2
const RETRY_SECONDS = 1
const SOCKET_RETRY_SECONDS = 5
/** More than two of the server's keepalives. */
const STALE_SECONDS = 12
const REQUEST_MILLISECONDS = 5000

interface Snapshot {
  tick: number
  broken: boolean
  players: { address: string; name: string; position: number[]; rotation: number[] }[]
}

/** Reads a relay's WebSocket, and polls it for as long as that does not work. */
export class RelayFeed implements Feed {
  players: Player[] = []
  status = 'connecting'

  private readonly root: string
  private readonly query: string[]
  /** The scene that was found through `/stats`, for want of a given one. */
  private found?: string
  private socket?: WebSocket
  private streaming = false
  private asking = false
  private clock = 0
  private heard = 0
  private nextPoll = 0
  private nextSocket = 0

  /** Takes the relay's address, with or without `/scene-state` and a query. */
  constructor(url: string, scene?: string, token?: string) {
    const [path, query = ''] = url.split('?')
    this.root = path.replace(/^ws/i, 'http').replace(/(\/scene-state)?\/*$/, '')
    this.query = query.split('&').filter((pair) => pair && !/^(ws|once)=/.test(pair))
    if (scene) this.query.push(`sceneId=${encodeURIComponent(scene)}`)
    if (token) this.query.push(`token=${encodeURIComponent(token)}`)
  }

  update(seconds: number) {
    this.clock += seconds
    if (this.streaming && this.clock - this.heard > STALE_SECONDS) {
      this.lose('the relay is silent')
      this.hangUp()
    }
    const named = this.found !== undefined || this.query.some((pair) => pair.startsWith('sceneId='))
    if (named && !this.socket && this.clock >= this.nextSocket) this.listen()
    if (!this.streaming && !this.asking && this.clock >= this.nextPoll) {
      this.asking = true
      void (named ? this.poll() : this.chooseScene())
        .then(
          () => (this.nextPoll = this.clock + POLL_SECONDS),
          (problem: Error) => {
            if (!this.streaming) {
              this.lose(problem.message)
              // A scene that is deployed anew has another id.
              this.found = undefined
            }
            this.nextPoll = this.clock + RETRY_SECONDS
          }
        )
        .then(() => (this.asking = false))
    }
  }

  private listen() {
    const socket = new WebSocket(this.url('/scene-state', 'ws=1').replace(/^http/i, 'ws'))
    this.socket = socket
    socket.onmessage = (event) => {
      if (this.socket !== socket) return
      this.streaming = true
      this.accept(JSON.parse(event.data), 'live')
    }
    socket.onerror = socket.onclose = () => this.socket === socket && this.hangUp()
  }

  private hangUp() {
    const socket = this.socket
    this.socket = undefined
    this.streaming = false
    this.nextSocket = this.clock + SOCKET_RETRY_SECONDS
    socket?.close()
  }

  private async poll() {
    const snapshot = await this.ask<Snapshot>('/scene-state', 'once=1')
    if (!this.streaming) this.accept(snapshot, 'polling')
  }

  private async chooseScene() {
    const { scenes } = await this.ask<{ scenes: { sceneId: string }[] }>('/stats')
    if (scenes.length === 0) throw new Error('the relay has no scene')
    this.found = `sceneId=${encodeURIComponent(scenes[0].sceneId)}`
  }

  private async ask<T>(route: string, ...more: string[]): Promise<T> {
    const response = await fetch(this.url(route, ...more), { timeout: REQUEST_MILLISECONDS }).catch(() => {
      throw new Error('the relay does not answer')
    })
    if (!response.ok) throw new Error(`the relay answers ${response.status}`)
    return response.json()
  }

  private url(route: string, ...more: string[]): string {
    return `${this.root}${route}?${[...this.query, ...(this.found ? [this.found] : []), ...more].join('&')}`
  }

  private accept(snapshot: Snapshot, how: string) {
    this.heard = this.clock
    this.status = snapshot.broken ? 'the scene is broken' : `${how}, tick ${snapshot.tick}`
    this.players = snapshot.players.map(({ address, name, position, rotation }) => ({
      address,
      name,
      position: Vector3.create(...position),
      rotation: Quaternion.create(...rotation)
    }))
  }

  /** Old positions must not look live. */
  private lose(why: string) {
    if (why !== this.status) console.log(`No state: ${why}`)
    this.status = why
    this.players = []
  }
}
