// A table of 2,000 cells, every one of which changes in every tick: a third each in its width, in its
// colour, and in its text, which is a number that has not been shown before.
import { Color4 } from '@dcl/sdk/math'
import ReactEcs, { Label, ReactEcsRenderer, UiEntity } from '@dcl/sdk/react-ecs'

const ROWS = 50
const COLUMNS = 40
const h = ReactEcs.createElement
let tick = 0

function cell(index: number) {
  const phase = (tick + index) % 10
  const size = { width: 46, height: 20 }
  if (index % 3 === 0) {
    const uiTransform = { ...size, width: 28 + 2 * phase }
    return h(UiEntity, { key: index, uiTransform, uiBackground: { color: Color4.Teal() } })
  }
  if (index % 3 === 1) {
    const color = Color4.create(phase / 10, 0.3, 0.6, 1)
    return h(UiEntity, { key: index, uiTransform: size, uiBackground: { color } })
  }
  return h(Label, { key: index, uiTransform: size, fontSize: 10, value: `${tick * ROWS * COLUMNS + index}` })
}

function row(index: number) {
  const cells = Array.from({ length: COLUMNS }, (_, column) => cell(index * COLUMNS + column))
  return h(UiEntity, { key: index, uiTransform: { height: 21 } }, cells)
}

ReactEcsRenderer.setUiRenderer(() => {
  tick++
  const rows = Array.from({ length: ROWS }, (_, index) => row(index))
  return h(UiEntity, { uiTransform: { width: '100%', flexDirection: 'column' } }, rows)
})
