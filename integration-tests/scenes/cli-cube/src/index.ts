import { engine, Material, MeshRenderer, Transform } from '@dcl/sdk/ecs'
import { Color4 } from '@dcl/sdk/math'

export function main() {
  const cube = engine.addEntity()
  Transform.create(cube, { position: { x: 4, y: 1, z: 4 } })
  MeshRenderer.setBox(cube)
  Material.setBasicMaterial(cube, { diffuseColor: Color4.Green() })
  console.log('ready é😀')
}
