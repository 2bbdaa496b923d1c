// A tower that grows by one block with each visit.
import { engine, MeshRenderer, Transform } from '@dcl/sdk/ecs'
import { load, save } from '~system/Saves'

export async function main() {
  const visits = Number((await load()).text ?? 0) + 1
  await save({ text: String(visits) })
  console.log(`Visit ${visits}`)

  for (let level = 0; level < Math.min(visits, 30); level++) {
    const block = engine.addEntity()
    Transform.create(block, { position: { x: 8, y: 0.25 + level * 0.6, z: 8 }, scale: { x: 1, y: 0.5, z: 1 } })
    MeshRenderer.setBox(block)
  }
}
