// Three rows of 40 points on a blue sheet, which turns green once the button has been pressed.
import { Color4 } from '@dcl/sdk/math'
import ReactEcs, { Button, Dropdown, Input, UiEntity } from '@dcl/sdk/react-ecs'

const row = { width: 200, height: 40 }
const drinks = ['Tea', 'Coffee', 'Juice']
let sent = false

function send() {
  sent = true
  console.log('pressed')
}

export function Form() {
  return (
    <UiEntity
      uiTransform={{ width: '100%', height: '100%', flexDirection: 'column' }}
      uiBackground={{ color: sent ? Color4.Green() : Color4.Blue() }}
    >
      <Input uiTransform={row} fontSize={16} onSubmit={(text) => console.log(`submitted ${text}`)} />
      <Dropdown uiTransform={row} fontSize={16} options={drinks} onChange={(i) => console.log(`chose ${drinks[i]}`)} />
      <Button uiTransform={row} fontSize={16} value="Send" onMouseDown={send} />
    </UiEntity>
  )
}
