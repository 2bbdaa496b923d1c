// Shows each model in its folder, and says when all have loaded.
import { engine, GltfContainer, GltfContainerLoadingState, LoadingState, Transform } from '@dcl/sdk/ecs'
import { getSceneInformation } from '~system/Runtime'

export async function main() {
  const { content } = await getSceneInformation({})
  const models = content.filter(({ file }) => file.endsWith('.gltf'))
  let loading = models.length
  for (const { file } of models) {
    const model = engine.addEntity()
    Transform.create(model, { position: { x: 8, y: 1, z: 8 } })
    GltfContainer.create(model, { src: file })
    GltfContainerLoadingState.onChange(model, (state) => {
      if (state?.currentState === LoadingState.FINISHED && --loading === 0) console.log(`loaded ${models.length}`)
    })
  }
}
