// The JSON API, as docs/inspector.md describes it.

export interface SceneRow {
  id: string
  name: string
  base: string
  state: string
  ticks: number
  entities: number
}

export interface State {
  paused: boolean
  player: number[]
  scenes: SceneRow[]
}

export interface Page<T> {
  last: number
  dropped: number
  entries: T[]
}

type Query = Record<string, string | number | undefined>

export async function request(method: 'GET' | 'POST', route: string, query: Query = {}): Promise<Response> {
  const parameters = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value ?? '')]))
  // The token is in the fragment, which a browser sends to no server and puts in no Referer.
  const headers = { Authorization: `Bearer ${location.hash.slice(1)}` }
  const response = await fetch(`api/${route}?${parameters}`, { method, headers }).catch(() => {
    throw new Error('Plinth does not answer. It may have stopped.')
  })
  if (response.status === 401) throw new Error('Open the whole address from Plinth’s log: it ends in a token.')
  if (!response.ok) throw new Error((await response.json()).error)
  return response
}

export async function get<T>(route: string, query?: Query): Promise<T> {
  return (await request('GET', route, query)).json()
}
