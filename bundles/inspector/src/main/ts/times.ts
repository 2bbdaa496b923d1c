import { get, type Page, type State } from './api'
import { element, note, show, type Panel } from './dom'

type Millis = Record<string, number>

interface Sample {
  seconds: number
  scriptMs: Millis
  engineMs: Millis
  bundleMs: Millis
}

interface Series {
  name: string
  values: number[]
}

const COLOURS = ['#7ab7ff', '#f2c166', '#7ddc9a', '#ff8a80', '#c79bff', '#6fe0e0', '#f59fd0', '#b9bfcc']
const PLOT = { left: 56, top: 10, width: 640, height: 190 }

function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag)
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value))
  made.append(...children)
  return made
}

function seriesOf(samples: Millis[], nameOf: (key: string) => string): Series[] {
  const keys = new Set(samples.flatMap(Object.keys))
  return [...keys].map((key) => ({ name: nameOf(key), values: samples.map((sample) => sample[key] ?? 0) }))
}

/** The costliest series, over the last minute. */
function chart(title: string, all: Series[], seconds: number): Node[] {
  const total = ({ values }: Series) => values.reduce((sum, value) => sum + value, 0)
  const series = all.toSorted((a, b) => total(b) - total(a)).slice(0, COLOURS.length)
  const peak = Math.max(0.01, ...series.flatMap(({ values }) => values))
  const y = (value: number) => PLOT.top + PLOT.height * (1 - value / peak)
  const right = PLOT.left + PLOT.width
  const below = PLOT.top + PLOT.height + 18

  const grid = [0, peak / 2, peak].flatMap((value) => [
    shape('line', { x1: PLOT.left, x2: right, y1: y(value), y2: y(value) }),
    shape('text', { x: PLOT.left - 6, y: y(value) + 4, 'text-anchor': 'end' }, `${Number(value.toPrecision(2))} ms`)
  ])
  const lines = series.map(({ values }, rank) => {
    const points = values.map((value, i) => `${PLOT.left + (PLOT.width * i) / (values.length - 1)},${y(value)}`)
    return shape('polyline', { points: points.join(' '), stroke: COLOURS[rank] })
  })
  const legend = series.map(({ name, values }, rank) => {
    const swatch = element('span', {}, '■ ')
    swatch.style.color = COLOURS[rank]
    return element('li', {}, swatch, name, element('small', {}, ` ${values.at(-1)?.toFixed(2)} ms`))
  })
  const picture = shape(
    'svg',
    { viewBox: `0 0 ${right + 4} ${below + 6}`, role: 'img', 'aria-label': title },
    ...grid,
    shape('text', { x: PLOT.left, y: below }, `${seconds.toFixed(0)} s ago`),
    shape('text', { x: right, y: below, 'text-anchor': 'end' }, 'now'),
    ...lines
  )
  return [element('h2', {}, title), element('div', { className: 'chart' }, picture, element('ul', {}, ...legend))]
}

export function timesPanel(): Panel {
  const charts = element('div', { className: 'scroll' })
  return {
    content: [charts],
    async refresh() {
      const [{ entries }, { scenes }] = await Promise.all([get<Page<Sample>>('times'), get<State>('state')])
      const of = (field: Exclude<keyof Sample, 'seconds'>, nameOf: (key: string) => string) =>
        seriesOf(
          entries.map((sample) => sample[field]),
          nameOf
        )
      const sceneName = (id: string) => scenes.find((scene) => scene.id === id)?.name ?? 'An unloaded scene'
      show(charts, entries, () => {
        if (entries.length < 2) return [note('Measuring…')]
        const seconds = entries[entries.length - 1].seconds - entries[0].seconds
        const byScene = [
          ...of('scriptMs', (id) => `${sceneName(id)}: script`),
          ...of('engineMs', (id) => `${sceneName(id)}: engine`)
        ]
        const byBundle = of('bundleMs', (name) => name.replace(/^dev\.plinth\./, ''))
        return [...chart('Scenes, in a frame', byScene, seconds), ...chart('Bundles, in a frame', byBundle, seconds)]
      })
    }
  }
}
