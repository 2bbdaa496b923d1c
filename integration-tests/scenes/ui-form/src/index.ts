import { ReactEcsRenderer } from '@dcl/sdk/react-ecs'
import { Form } from './form'

ReactEcsRenderer.setUiRenderer(Form, { virtualWidth: 320, virtualHeight: 240 })
