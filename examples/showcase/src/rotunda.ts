// The building: primitives, a textured floor, glass, and a sign that faces the camera.
import { Billboard, BillboardMode, Entity, Material, TextShape } from '@dcl/sdk/ecs'
import { Color4, Quaternion, Vector3 } from '@dcl/sdk/math'
import { around, box, cubed, drum, GOLD, group, image, MARBLE, plane, SLATE, sphere, up } from './parts'

export const FLOOR_HEIGHT = 0.6

const RADIUS = 6
const COLUMN_HEIGHT = 5.4
const BAY_DEGREES = 26
const GLASS = ['#ff5d73', '#ffb03b', '#35d0ba', '#3f8cff', '#35d0ba', '#ffb03b', '#ff5d73']

export function buildRotunda(floor: Entity) {
  drum(floor, -FLOOR_HEIGHT, -0.4, 15.6, SLATE)
  drum(floor, -0.4, -0.2, 14.8, MARBLE)
  drum(floor, -0.2, -0.02, 14, MARBLE)
  drum(floor, -0.02, 0, 13.7, { texture: image('mosaic.jpg'), metallic: 0, roughness: 0.6 })

  const first = (-BAY_DEGREES * GLASS.length) / 2
  for (let i = 0; i <= GLASS.length; i++) column(floor, first + i * BAY_DEGREES)
  GLASS.forEach((hex, i) => bay(floor, first + (i + 0.5) * BAY_DEGREES, hex))

  const sign = group({ parent: floor, position: around(0, RADIUS - 1, 8.4) })
  TextShape.create(sign, {
    text: '<b>Plinth</b>\n<size=30%>Decentraland scenes, on Vulkan</size>',
    fontSize: 20,
    textColor: Color4.fromHexString('#fff4dc'),
    outlineWidth: 0.15,
    outlineColor: Color4.fromHexString('#33465f')
  })
  Billboard.create(sign, { billboardMode: BillboardMode.BM_Y })
}

function column(floor: Entity, degrees: number) {
  const parent = group({
    parent: floor,
    position: around(degrees, RADIUS),
    rotation: Quaternion.fromEulerDegrees(0, degrees, 0)
  })
  box({ parent, position: up(0.15), scale: Vector3.create(0.9, 0.3, 0.9) }, MARBLE)
  drum(parent, 0.3, 0.42, 0.76, GOLD)
  drum(parent, 0.42, COLUMN_HEIGHT - 0.15, 0.62, MARBLE, 0.8)
  drum(parent, COLUMN_HEIGHT - 0.15, COLUMN_HEIGHT, 0.7, GOLD)
  box({ parent, position: up(COLUMN_HEIGHT + 0.3), scale: Vector3.create(0.85, 0.6, 0.85) }, MARBLE)
  sphere({ parent, position: up(COLUMN_HEIGHT + 0.8), scale: cubed(0.42) }, GOLD)
}

/** The lintel and the pane between two columns. */
function bay(floor: Entity, degrees: number, hex: string) {
  const half = (BAY_DEGREES * Math.PI) / 360
  const width = 2 * RADIUS * Math.sin(half)
  const parent = group({
    parent: floor,
    position: around(degrees, RADIUS * Math.cos(half)),
    rotation: Quaternion.fromEulerDegrees(0, degrees, 0)
  })
  box({ parent, position: up(COLUMN_HEIGHT + 0.28), scale: Vector3.create(width, 0.42, 0.55) }, SLATE)
  box({ parent, position: up(3.6), scale: Vector3.create(width, 0.08, 0.1) }, GOLD)
  const pane = plane({ parent, position: up(4.55), scale: Vector3.create(width, 1.9, 1) })
  const tint = Color4.fromHexString(hex)
  Material.setPbrMaterial(pane, {
    albedoColor: { ...tint, a: 0.65 },
    emissiveColor: tint,
    emissiveIntensity: 0.35,
    metallic: 0,
    roughness: 0.1
  })
}
