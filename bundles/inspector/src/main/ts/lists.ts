// The tabs that show one answer as it is: assets, bundles and the picture.
import { get, request } from './api'
import { element, note, show, table, type Panel } from './dom'

interface Asset {
  sceneName: string
  path: string
  bytes: number
}

interface Bundle {
  symbolicName: string
  version: string
  state: string
  provides: string[]
  problem: string
}

function listPanel<Row>(route: string, headings: string[], cells: (row: Row) => string[], ifEmpty: string): Panel {
  const list = element('div', { className: 'scroll' })
  return {
    content: [list],
    async refresh() {
      const rows = await get<Row[]>(route)
      show(list, rows, () => [rows.length > 0 ? table(headings, rows.map(cells)) : note(ifEmpty)])
    }
  }
}

export function assetsPanel(): Panel {
  const size = (bytes: number) => `${Math.ceil(bytes / 1024).toLocaleString()} KiB`
  const cells = ({ bytes, sceneName, path }: Asset) => [size(bytes), sceneName, path]
  return listPanel('assets', ['In memory', 'Scene', 'File'], cells, 'No model or image is loaded.')
}

export function bundlesPanel(): Panel {
  const cells = (b: Bundle) => [b.symbolicName, b.version, b.state, b.problem || b.provides.join(', ')]
  return listPanel('bundles', ['Bundle', 'Version', 'State', 'Provides, or why not'], cells, 'No bundles.')
}

export function picturePanel(): Panel {
  const picture = element('img', { className: 'picture', alt: 'What the camera sees' })
  let wanted = true
  const again = element('button', { onclick: () => (wanted = true) }, 'Take another')
  return {
    content: [element('div', { className: 'tools' }, again), picture],
    async refresh() {
      if (!wanted) return
      const png = await (await request('GET', 'screenshot')).blob()
      wanted = false
      URL.revokeObjectURL(picture.src)
      picture.src = URL.createObjectURL(png)
    }
  }
}
