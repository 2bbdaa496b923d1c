// The page of /stats-ui. All that it shows came from a scene or its server, and so stays text.

interface Scene {
  sceneId: string
  name: string
  world: string
  parcel: string
  state: string
  process: number | null
  tick: number
  players: number
  roomConnected: boolean
  restarts: number
  lastError: string | null
  window: { window_s: number; cpu: { run_ms: number }; mem: { heap_used: number } } | null
}

interface Snapshot {
  players: { address: string; name: string; position: number[] }[]
}

const REFRESH_MS = 1000
const MAX_LOG_LINES = 1000

const token = new URLSearchParams(location.search).get('token') ?? ''
const byId = (id: string) => document.getElementById(id) as HTMLElement
const route = (path: string, sceneId = '') => `${path}?${new URLSearchParams({ sceneId, token })}`

const rows = new Map<string, HTMLTableRowElement>()
let chosen: string | undefined
let streams: EventSource[] = []

/** Changes only the cells that differ, so that a selection or a click outlasts a refresh. */
function fill(row: HTMLTableRowElement, texts: (string | number)[], first = 0) {
  texts.forEach((text, i) => {
    const cell = row.cells[first + i] ?? row.insertCell()
    if (cell.textContent !== String(text)) cell.textContent = String(text)
  })
}

function rowOf(scene: Scene) {
  let row = rows.get(scene.sceneId)
  if (!row) {
    row = byId('scenes').appendChild(document.createElement('tr'))
    const button = row.insertCell().appendChild(document.createElement('button'))
    button.textContent = scene.name
    button.onclick = () => choose(scene.sceneId)
    rows.set(scene.sceneId, row)
  }
  return row
}

function cellsOf({ window: last, ...scene }: Scene) {
  return [
    scene.world,
    scene.parcel,
    scene.state,
    scene.process ?? '',
    scene.roomConnected ? 'joined' : '',
    scene.players,
    scene.tick,
    last?.window_s ? `${(last.cpu.run_ms / last.window_s / 10).toFixed(1)}%` : '',
    last?.mem.heap_used ? `${(last.mem.heap_used / 2 ** 20).toFixed(1)} MiB` : '',
    scene.restarts,
    scene.lastError ?? ''
  ]
}

function show(scenes: Scene[]) {
  for (const [id, row] of rows) {
    if (!scenes.some((scene) => scene.sceneId === id)) {
      row.remove()
      rows.delete(id)
    }
  }
  for (const scene of scenes) {
    const row = rowOf(scene)
    row.className = scene.state
    fill(row, cellsOf(scene), 1)
  }
  const live = scenes.filter((scene) => scene.state === 'live').length
  const players = scenes.reduce((sum, scene) => sum + scene.players, 0)
  byId('summary').textContent = `Live scenes: ${live} of ${scenes.length}. Players: ${players}.`
  // A browser gives a stream up once it is refused, as it is while its scene restarts.
  const givenUp = streams.some((stream) => stream.readyState === EventSource.CLOSED)
  const wanted = scenes.find((scene) => scene.sceneId === chosen) ?? scenes[0]
  if (wanted && (wanted.sceneId !== chosen || (givenUp && wanted.state === 'live'))) choose(wanted.sceneId)
}

function showPlayers(snapshot?: Snapshot) {
  const players = snapshot?.players ?? []
  const table = byId('players') as HTMLTableSectionElement
  byId('no-players').textContent = !snapshot ? 'There is no current snapshot.' : players.length ? '' : 'Nobody is here.'
  while (table.rows.length > players.length) table.deleteRow(-1)
  players.forEach(({ name, address, position }, i) =>
    fill(table.rows[i] ?? table.insertRow(), [name, address, position.map((metres) => metres.toFixed(2)).join(', ')])
  )
}

function appendLog({ level, time, msg }: { level: string; time: number; msg: string }) {
  const log = byId('log')
  const following = log.scrollTop + log.clientHeight >= log.scrollHeight - 4
  const line = log.appendChild(document.createElement('div'))
  line.className = level
  line.textContent = `${new Date(time).toLocaleTimeString()}  ${msg}`
  if (log.childElementCount > MAX_LOG_LINES) log.firstElementChild?.remove()
  if (following) log.scrollTop = log.scrollHeight
}

function choose(sceneId: string) {
  chosen = sceneId
  rows.forEach((row, id) => row.querySelector('button')?.setAttribute('aria-pressed', String(id === sceneId)))
  byId('details').hidden = false
  byId('scene-id').textContent = sceneId
  showPlayers()
  streams.forEach((stream) => stream.close())
  const state = new EventSource(route('/scene-state', sceneId))
  state.onmessage = (event) => showPlayers(JSON.parse(event.data))
  state.onerror = () => showPlayers()
  const log = new EventSource(route('/debug/logs', sceneId))
  log.onopen = () => byId('log').replaceChildren()
  log.onmessage = (event) => appendLog(JSON.parse(event.data))
  streams = [state, log]
}

async function refresh() {
  try {
    const response = await fetch(route('/stats'))
    const answer = await response.json()
    if (!response.ok) throw new Error(answer.error)
    show(answer.scenes)
  } catch (error) {
    show([])
    byId('summary').textContent = `The host does not answer: ${(error as Error).message}`
  }
  setTimeout(refresh, REFRESH_MS)
}

show(JSON.parse(byId('stats').textContent ?? '').scenes)
setTimeout(refresh, REFRESH_MS)
