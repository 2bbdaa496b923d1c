// The page's frame: its tabs, the scene list, and pause and step.
import { get, request, type SceneRow, type State } from './api'
import { element, show } from './dom'
import { entitiesPanel } from './entities'
import { assetsPanel, bundlesPanel, picturePanel } from './lists'
import { consolePanel, trafficPanel } from './streams'
import { timesPanel } from './times'

const REFRESH_MILLIS = 250

const panels = {
  Entities: entitiesPanel(),
  Traffic: trafficPanel(),
  Console: consolePanel(),
  Times: timesPanel(),
  Assets: assetsPanel(),
  Bundles: bundlesPanel(),
  Picture: picturePanel()
}
const part = (id: string) => document.getElementById(id) as HTMLElement

let panel = panels.Entities
let chosenScene: string | undefined
let paused = false

function drawTabs(): void {
  const tabs = Object.entries(panels).map(([name, each]) => {
    const onclick = () => {
      panel = each
      drawTabs()
    }
    return element('button', { role: 'tab', ariaSelected: String(each === panel), onclick }, name)
  })
  part('tabs').replaceChildren(...tabs)
  part('panel').replaceChildren(...panel.content)
}

/** Figures change in place, since a button that is rebuilt under the mouse loses its click. */
function drawScenes(scenes: SceneRow[]): void {
  const list = part('scenes')
  if (!scenes.some(({ id }) => id === chosenScene)) chosenScene = scenes[0]?.id
  show(list, [scenes.map(({ id }) => id), chosenScene], () =>
    scenes.map(({ id, name }) =>
      element(
        'button',
        { ariaCurrent: String(id === chosenScene), onclick: () => (chosenScene = id) },
        name,
        element('small', { className: 'state' }),
        element('small', { className: 'figures' })
      )
    )
  )
  scenes.forEach(({ base, state, ticks, entities }, i) => {
    const [where, figures] = list.children[i].children
    where.textContent = `${base} · ${state}`
    figures.textContent = `tick ${ticks} · ${entities} entities`
  })
}

function report(problem?: unknown): void {
  part('problem').hidden = !problem
  part('problem').textContent = problem instanceof Error ? problem.message : ''
}

async function refresh(): Promise<void> {
  const state = await get<State>('state')
  paused = state.paused
  show(part('pause'), paused, () => [paused ? 'Resume' : 'Pause'])
  part('player').textContent = `Player at ${state.player.map((metres) => metres.toFixed(1)).join(', ')}`
  drawScenes(state.scenes)
  await panel.refresh(chosenScene)
}

async function keepRefreshing(): Promise<void> {
  if (!document.hidden) await refresh().then(report, report)
  setTimeout(keepRefreshing, REFRESH_MILLIS)
}

part('pause').onclick = () => request('POST', paused ? 'resume' : 'pause').catch(report)
part('step').onclick = () => request('POST', 'step').catch(report)
drawTabs()
void keepRefreshing()
