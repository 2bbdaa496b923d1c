// Does what a test tells it, with React in scope: `h` is createElement, and `ui` sets the renderer.
import * as mapPins from '@dcl/ecs/dist/components/generated/MapPin.gen'
import * as ecs from '@dcl/sdk/ecs'
import * as math from '@dcl/sdk/math'
import * as react from '@dcl/sdk/react-ecs'
import * as actions from '~system/RestrictedActions'

interface Puppet {
  orders(): Promise<{ code: string[] }>
}

// Not an import, since the SDK has no types for a test's own module.
const load = (globalThis as unknown as { require(name: string): unknown }).require
const puppet = load('~system/Puppet') as Puppet

/** One point of the interface is one point of the canvas. */
function ui(render: () => react.ReactEcs.JSX.Element) {
  const { width, height } = ecs.UiCanvasInformation.get(ecs.engine.RootEntity)
  react.ReactEcsRenderer.setUiRenderer(render, { virtualWidth: width, virtualHeight: height })
}

// The SDK has no types for it, and does not define it.
const { MapPinSchema } = mapPins as unknown as { MapPinSchema: ecs.ISchema<object> }
const MapPin = ecs.engine.defineComponentFromSchema('core::MapPin', MapPinSchema)
const h = react.ReactEcs.createElement
const scope = { ...ecs, ...math, ...react, MapPin, actions, ui, h, state: {} }

ecs.engine.addSystem(() => {
  void puppet.orders().then(({ code }) => {
    for (const order of code) new Function('scope', `with (scope) { ${order} }`)(scope)
  })
})
