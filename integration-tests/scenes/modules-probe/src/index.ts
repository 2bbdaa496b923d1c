// Evaluates the expressions that a test sends, with the modules in scope under their own names.
import { Billboard, engine, Material, MeshRenderer, Transform, VisibilityComponent } from '@dcl/sdk/ecs'
import * as BevyExplorerApi from '~system/BevyExplorerApi'
import * as CommsApi from '~system/CommsApi'
import * as CommunicationsController from '~system/CommunicationsController'
import * as EngineApi from '~system/EngineApi'
import * as EnvironmentApi from '~system/EnvironmentApi'
import * as EthereumController from '~system/EthereumController'
import * as Players from '~system/Players'
import * as PortableExperiences from '~system/PortableExperiences'
import { answer, next } from '~system/Probe'
import * as RestrictedActions from '~system/RestrictedActions'
import * as Runtime from '~system/Runtime'
import * as Scene from '~system/Scene'
import * as SignedFetch from '~system/SignedFetch'
import * as Testing from '~system/Testing'
import * as UserActionModule from '~system/UserActionModule'
import * as UserIdentity from '~system/UserIdentity'

const scope = {
  BevyExplorerApi,
  CommsApi,
  CommunicationsController,
  EngineApi,
  EnvironmentApi,
  EthereumController,
  Players,
  PortableExperiences,
  RestrictedActions,
  Runtime,
  Scene,
  SignedFetch,
  Testing,
  UserActionModule,
  UserIdentity,
  engine,
  Transform,
  addCube
}

/** Gives each shipped component system something to hold on to. */
function addCube() {
  const cube = engine.addEntity()
  Transform.create(cube, { position: { x: 8, y: 1, z: 8 } })
  MeshRenderer.setBox(cube)
  Material.setPbrMaterial(cube, { roughness: 0.5 })
  VisibilityComponent.create(cube, { visible: true })
  Billboard.create(cube)
  return cube
}

async function evaluate(expression: string) {
  try {
    const result: unknown = await new Function(...Object.keys(scope), `return (${expression})`)(...Object.values(scope))
    const json = JSON.stringify(result, (_, value) => (value instanceof Uint8Array ? Array.from(value) : value))
    return String(json).replace(/"/g, "'")
  } catch (error) {
    return `rejected: ${(error as Error).message}`
  }
}

async function poll() {
  for (const { id, expression } of (await next()).questions) {
    void evaluate(expression).then((text) => answer({ id, text }))
  }
}

engine.addSystem(() => void poll())
