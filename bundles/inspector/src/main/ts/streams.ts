// The tabs that follow a stream: CRDT traffic and the console.
import { get, type Page } from './api'
import { element, json, show, table, type Panel } from './dom'

interface Message {
  tick: number
  from: string
  kind: string
  entity: number
  component: string | null
  bytes: number
  value: unknown
}

interface Line {
  sceneName: string
  kind: string
  text: string
}

const MOST_MESSAGES = 200
const MOST_LINES = 2000

export function trafficPanel(): Panel {
  const entity = element('input', { type: 'number', min: '0', placeholder: 'Entity' })
  const component = element('input', { type: 'search', placeholder: 'Component' })
  const list = element('div', { className: 'scroll' })
  let messages: Message[] = []
  let since = 0
  let asked = ''

  return {
    content: [element('div', { className: 'tools' }, entity, component, element('small', {}, 'Newest first')), list],
    async refresh(scene) {
      const filter = { scene, entity: entity.value, component: component.value.trim() }
      if (asked !== JSON.stringify(filter)) {
        asked = JSON.stringify(filter)
        messages = []
        since = 0
      }
      const page = await get<Page<Message>>('traffic', { ...filter, since })
      since = page.last
      messages = [...page.entries.toReversed(), ...messages].slice(0, MOST_MESSAGES)
      show(list, messages, () => [
        table(
          ['Tick', 'From', 'Kind', 'Entity', 'Component', 'Bytes', 'Value'],
          messages.map((m) => [m.tick, m.from, m.kind, m.entity, m.component ?? '', m.bytes, m.value ? json(m.value) : ''])
        )
      ])
    }
  }
}

export function consolePanel(): Panel {
  const lines = element('div', { className: 'scroll lines' })
  const clear = element('button', { onclick: () => lines.replaceChildren() }, 'Clear')
  let since = 0

  return {
    content: [element('div', { className: 'tools' }, clear), lines],
    async refresh() {
      const page = await get<Page<Line>>('console', { since })
      const following = lines.scrollTop + lines.clientHeight >= lines.scrollHeight - 2
      since = page.last
      for (const { sceneName, kind, text } of page.entries) {
        lines.append(element('div', { className: kind }, element('span', { className: 'faint' }, `[${sceneName}] `), text))
      }
      while (lines.childElementCount > MOST_LINES) lines.firstElementChild?.remove()
      if (following) lines.scrollTop = lines.scrollHeight
    }
  }
}
