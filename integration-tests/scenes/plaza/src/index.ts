// PlazaBenchmark's scene. The benchmark writes its models, and a file with the number of props.
import { engine, GltfContainer, LightSource, Material, MeshRenderer, Transform } from '@dcl/sdk/ecs'
import { Color3, Color4, Quaternion, Vector3 } from '@dcl/sdk/math'
import { readFile } from '~system/Runtime'

const SIDE = 96
const KINDS = 12
const DANCERS = 100
const LIGHTS = 64

let seed = 1

function random() {
  seed = (seed * 16807) % 2147483647
  return seed / 2147483647
}

function somewhere(height: number, rotation = Quaternion.fromEulerDegrees(0, 360 * random(), 0)) {
  const entity = engine.addEntity()
  Transform.create(entity, { position: Vector3.create(2 + (SIDE - 4) * random(), height, 2 + (SIDE - 4) * random()), rotation })
  return entity
}

export async function main() {
  const floor = engine.addEntity()
  Transform.create(floor, { position: Vector3.create(SIDE / 2, -0.5, SIDE / 2), scale: Vector3.create(SIDE, 1, SIDE) })
  MeshRenderer.setBox(floor)
  Material.setPbrMaterial(floor, { albedoColor: Color4.Gray(), metallic: 0 })
  for (let i = 0; i < DANCERS; i++) GltfContainer.create(somewhere(0), { src: 'dancer.glb' })
  for (let i = 0; i < LIGHTS; i++) {
    LightSource.create(somewhere(4, Quaternion.fromEulerDegrees(90, 0, 0)), {
      type: i % 2 ? LightSource.Type.Point({}) : LightSource.Type.Spot({ outerAngle: 90 }),
      color: Color3.create(random(), random(), random()),
      shadow: i % 8 < 2
    })
  }
  const { content } = await readFile({ fileName: 'props.txt' })
  const props = Number(String.fromCharCode(...content))
  for (let i = 0; i < props; i++) GltfContainer.create(somewhere(0), { src: `prop-${i % KINDS}.glb` })
  console.log('built')
}
