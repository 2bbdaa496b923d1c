// A wall of exhibits before a black backdrop. Each logs where it stands, for a test to look at.
import {
  engine,
  Entity,
  Material,
  MaterialTransparencyMode as Mode,
  MeshRenderer,
  PBMaterial_PbrMaterial as Pbr,
  PBMaterial_UnlitMaterial as Unlit,
  Texture,
  TextureFilterMode,
  TextureWrapMode,
  Transform,
  TransformType,
  VisibilityComponent
} from '@dcl/sdk/ecs'
import { Color3, Color4, Quaternion, Vector3 } from '@dcl/sdk/math'

const at = Vector3.create
const RED = { diffuseColor: Color4.Red() }
const GREEN = { diffuseColor: Color4.Green() }
const BLUE = { diffuseColor: Color4.Blue() }
const MATTE = { albedoColor: Color4.Gray(), metallic: 0, roughness: 1 }

function image(name: string, options: Partial<Texture> = {}) {
  return Material.Texture.Common({ src: `images/${name}.png`, filterMode: TextureFilterMode.TFM_POINT, ...options })
}

function group(placement: Partial<TransformType>) {
  const entity = engine.addEntity()
  Transform.create(entity, placement)
  return entity
}

function plane(entity: Entity, look: Unlit, uvs?: number[]) {
  MeshRenderer.setPlane(entity, uvs)
  Material.setBasicMaterial(entity, look)
}

function box(entity: Entity, look: Unlit, uvs?: number[]) {
  MeshRenderer.setBox(entity, uvs)
  Material.setBasicMaterial(entity, look)
}

function litPlane(entity: Entity, look: Pbr) {
  MeshRenderer.setPlane(entity)
  Material.setPbrMaterial(entity, look)
}

function dot(parent: Entity, position: Vector3, look: Unlit) {
  box(group({ parent, position, scale: at(0.25, 0.25, 0.25) }), look)
}

function scaled(parent: Entity, x: number, y: number, z: number) {
  return group({ parent, scale: at(x, y, z) })
}

function tiled(wrapMode?: TextureWrapMode) {
  return (entity: Entity) => plane(entity, { texture: image('corners', { wrapMode, tiling: { x: 2, y: 1 } }) })
}

function seeThrough(look: Pbr) {
  return (entity: Entity) => litPlane(entity, { ...MATTE, albedoColor: Color4.create(0.8, 0.8, 0.8, 1), texture: image('faint-solid'), ...look })
}

function changing(entity: Entity) {
  const [shape, paint, hidden, deleted] = [-0.6, -0.2, 0.2, 0.6].map((x) =>
    group({ parent: entity, position: at(x, 0, 0), scale: at(0.3, 0.3, 0.3) })
  )
  for (const part of [shape, paint, hidden, deleted]) plane(part, RED)
  let ticks = 0
  engine.addSystem(() => {
    if (++ticks !== 10) return
    MeshRenderer.deleteFrom(shape)
    Material.deleteFrom(paint)
    VisibilityComponent.create(hidden, { visible: false })
    engine.removeEntity(deleted)
    console.log('changed')
  })
}

const exhibits: Record<string, (entity: Entity) => void> = {
  axes(entity) {
    dot(entity, at(0.5, 0, 0), RED)
    dot(entity, at(0, 0.5, 0), GREEN)
    dot(entity, at(0, 0, -0.5), BLUE)
    dot(entity, at(0, 0, 0.5), RED)
  },
  turned: (parent) => dot(group({ parent, rotation: Quaternion.fromEulerDegrees(0, 90, 0) }), at(0, 0, 0.5), RED),
  colour: (entity) => plane(entity, { diffuseColor: Color4.fromHexString('#336699') }),
  plane: (entity) => plane(entity, { texture: image('corners') }),
  'plane-uvs': (entity) => plane(entity, { texture: image('corners') }, [1, 1, 1, 0, 0, 0, 0, 1]),
  box: (entity) => box(entity, { texture: image('corners') }),
  'box-uvs'(entity) {
    const corners = [[0, 1], [1, 1], [0, 0], [1, 0], [1, 1], [0, 0]]
    box(entity, { texture: image('corners') }, corners.flatMap((uv) => [...uv, ...uv, ...uv, ...uv]))
  },
  sphere(entity) {
    MeshRenderer.setSphere(entity)
    Material.setBasicMaterial(entity, { texture: image('corners') })
  },
  cylinder(entity) {
    MeshRenderer.create(entity, { mesh: { $case: 'cylinder', cylinder: {} } })
    Material.setBasicMaterial(entity, { texture: image('corners') })
  },
  cone(entity) {
    MeshRenderer.setCylinder(entity, 0.5, 0)
    Material.setBasicMaterial(entity, RED)
  },
  'wrap-default': tiled(),
  'wrap-repeat': tiled(TextureWrapMode.TWM_REPEAT),
  'wrap-mirror': tiled(TextureWrapMode.TWM_MIRROR),
  offset: (entity) =>
    plane(entity, { texture: image('corners', { offset: { x: 0, y: 0.5 }, tiling: { x: 1, y: 0.5 } }) }),
  'filter-default': (entity) => plane(entity, { texture: image('black-white', { filterMode: undefined }) }),
  'filter-point': (entity) => plane(entity, { texture: image('black-white') }),
  mipmaps: (entity) => plane(entity, { texture: image('checks') }),
  'missing-texture': (entity) => plane(entity, { ...GREEN, texture: image('absent') }),
  'alpha-auto': seeThrough({}),
  'alpha-auto-cutoff': seeThrough({ alphaTest: 0.5 }),
  'alpha-opaque': seeThrough({ transparencyMode: Mode.MTM_OPAQUE, alphaTest: 0.5 }),
  'alpha-test': seeThrough({ transparencyMode: Mode.MTM_ALPHA_TEST }),
  'alpha-test-low': seeThrough({ transparencyMode: Mode.MTM_ALPHA_TEST, alphaTest: 0.2 }),
  'alpha-blend': seeThrough({ transparencyMode: Mode.MTM_ALPHA_BLEND }),
  'alpha-both': seeThrough({ transparencyMode: Mode.MTM_ALPHA_TEST_AND_ALPHA_BLEND }),
  'alpha-colour': seeThrough({ albedoColor: Color4.create(0.8, 0.8, 0.8, 0.5) }),
  'alpha-unlit': (entity) => plane(entity, { texture: image('faint-solid') }),
  'alpha-texture': (entity) => plane(entity, { ...GREEN, alphaTexture: image('black-white') }),
  layers(parent) {
    plane(group({ parent, position: at(0, 0, -0.2) }), { diffuseColor: Color4.create(1, 0, 0, 0.5) })
    plane(group({ parent, position: at(0, 0, 0.2) }), { diffuseColor: Color4.create(0, 0, 1, 0.5) })
  },
  bare: (entity) => MeshRenderer.setBox(entity),
  mirrored(entity) {
    MeshRenderer.setBox(scaled(entity, -1, 1, 1))
    dot(entity, at(0, 0, 0), RED)
  },
  flattened: (entity) => MeshRenderer.setBox(scaled(entity, 1, 1, 0)),
  collapsed: (entity) => MeshRenderer.setBox(scaled(entity, 0, 0, 0)),
  matte: (entity) => litPlane(entity, MATTE),
  glowing: (entity) =>
    litPlane(entity, { ...MATTE, emissiveColor: Color3.Red(), emissiveTexture: image('black-white') }),
  bumped: (entity) => litPlane(entity, { ...MATTE, bumpTexture: image('up-down-normal') }),
  chrome(entity) {
    MeshRenderer.setSphere(entity)
    Material.setPbrMaterial(entity, { metallic: 1, roughness: 0 })
  },
  'pbr-default': (entity) => litPlane(entity, {}),
  'pbr-spelled-out': (entity) => litPlane(entity, { albedoColor: Color4.White(), metallic: 0.5, roughness: 0.5 }),
  'pbr-not-numbers': (entity) =>
    litPlane(entity, { metallic: NaN, roughness: NaN, emissiveIntensity: Infinity, specularIntensity: NaN }),
  'long-beam': (parent) => box(group({ parent, position: at(0, 0, -4), scale: at(0.1, 0.1, 9) }), RED),
  changing
}

export function main() {
  plane(group({ position: at(16, 12, 10), scale: at(32, 24, 1) }), { diffuseColor: Color4.Black() })
  Object.entries(exhibits).forEach(([name, build], i) => {
    const position = at(2.5 + 3 * (i % 10), 3 + 3 * Math.floor(i / 10), 8)
    build(group({ position }))
    console.log(`exhibit ${name} ${position.x} ${position.y} ${position.z}`)
  })
}
