import { get } from './api'
import { element, json, note, show, type Panel } from './dom'

interface Entity {
  id: number
  number: number
  version: number
  parent: number
  name: string
  components: string[]
}

interface Component {
  name: string
  growOnly: boolean
  values: unknown[]
}

interface Row {
  entity: Entity
  depth: number
  hasChildren: boolean
}

const ROOT = 0
const MOST_ROWS = 1000
const DEEPEST_INDENT = 30

/** Parents before their children. Orphans and the members of a cycle stand at the top. */
function rowsOf(entities: Entity[], folded: Set<number>): Row[] {
  const children = new Map<number, Entity[]>(entities.map(({ id }) => [id, []]))
  const isTop = ({ id, parent }: Entity) => id === ROOT || !children.has(parent)
  for (const entity of entities) if (!isTop(entity)) children.get(entity.parent)?.push(entity)

  const rows: Row[] = []
  const seen = new Set<number>()
  for (const top of [...entities.filter(isTop), ...entities]) {
    const stack = [{ entity: top, depth: 0, hidden: false }]
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { entity, depth, hidden } = next
      if (seen.has(entity.id)) continue
      seen.add(entity.id)
      const below = children.get(entity.id) ?? []
      if (!hidden) rows.push({ entity, depth, hasChildren: below.length > 0 })
      for (const child of below.toReversed()) {
        stack.push({ entity: child, depth: depth + 1, hidden: hidden || folded.has(entity.id) })
      }
    }
  }
  return rows
}

function label({ number, version, name }: Entity): string {
  return `${number}${version > 0 ? ` v${version}` : ''} ${name}`.trim()
}

export function entitiesPanel(): Panel {
  const filter = element('input', { type: 'search', placeholder: 'Number, name or component', size: 30 })
  const tree = element('div', { className: 'scroll tree' })
  const details = element('div', { className: 'scroll details' })
  const folded = new Set<number>()
  let chosen: number | undefined

  function draw({ entity, depth, hasChildren }: Row): HTMLElement {
    const { id } = entity
    const fold = element(
      'button',
      { className: 'fold', disabled: !hasChildren, onclick: () => folded.delete(id) || folded.add(id) },
      hasChildren ? (folded.has(id) ? '▸' : '▾') : ''
    )
    fold.style.marginLeft = `${Math.min(depth, DEEPEST_INDENT)}rem`
    const choose = element(
      'button',
      { ariaCurrent: String(id === chosen), onclick: () => (chosen = id) },
      label(entity),
      element('span', { className: 'faint' }, ` ${entity.components.join(', ')}`)
    )
    return element('div', { ariaLevel: String(depth + 1) }, fold, choose)
  }

  return {
    content: [element('div', { className: 'tools' }, filter), element('div', { className: 'split' }, tree, details)],
    async refresh(scene) {
      const wanted = filter.value.trim().toLowerCase()
      const entities = scene ? await get<Entity[]>('entities', { scene }) : []
      const matches = (entity: Entity) => `${label(entity)} ${entity.components}`.toLowerCase().includes(wanted)
      const rows = rowsOf(entities.filter(matches), folded)
      show(tree, [rows, chosen, [...folded]], () => [
        ...rows.slice(0, MOST_ROWS).map(draw),
        rows.length > MOST_ROWS ? note(`${rows.length - MOST_ROWS} more: fold or search to see them.`) : ''
      ])

      const present = entities.some(({ id }) => id === chosen)
      const components = present ? await get<Component[]>('components', { scene, entity: chosen }) : []
      show(details, components, () =>
        components.length === 0
          ? [note('Choose an entity to see its components.')]
          : components.flatMap(({ name, growOnly, values }) => [
              element('h2', {}, name),
              element('pre', {}, json(growOnly ? values : values[0], 2))
            ])
      )
    }
  }
}
