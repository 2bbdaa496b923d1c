// What the tests of hot reload edit. It shows one model, and says which version of it runs.
import { engine, EngineInfo, GltfContainer, Transform } from '@dcl/sdk/ecs'

const VERSION = 'version-1'

export function main() {
  console.log(`started ${VERSION}`)
  const entity = engine.addEntity()
  Transform.create(entity, { position: { x: 8, y: 1, z: 12 } })
  GltfContainer.create(entity, { src: 'models/Sign.gltf' })

  let ticks = 0
  engine.addSystem(() => {
    if (++ticks === 3) console.log(`${VERSION} is at tick ${EngineInfo.getOrNull(engine.RootEntity)?.tickNumber}`)
  })
}
