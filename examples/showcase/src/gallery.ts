// One exhibit for each thing that a material can do.
import { Entity, LightSource, Material, TextureWrapMode } from '@dcl/sdk/ecs'
import { Color3, Color4, Quaternion, Vector3 } from '@dcl/sdk/math'
import { animate, around, box, cubed, cylinder, drum, GOLD, group, image, Look, MARBLE, paint, SLATE, sphere, spin, up } from './parts'

const SPACING_DEGREES = 21

const EXHIBITS: ((stand: Entity) => void)[] = [
  (parent) => cylinder({ parent }, paint('#8a5cf5', 0.35), 0),
  (parent) => sphere({ parent }, { albedoColor: Color4.White(), metallic: 1, roughness: 0.05 }),
  (parent) => sphere({ parent }, paint('#e8283c', 0.2)),
  lantern,
  (parent) => sphere({ parent }, { ...GOLD, bumpTexture: image('studs-normal.png') }),
  barberPole,
  (parent) => box({ parent, rotation: Quaternion.fromEulerDegrees(45, 0, 35), scale: cubed(0.6) }, paint('#2f8cff', 0.9))
]

export function buildGallery(floor: Entity) {
  EXHIBITS.forEach((exhibit, i) => {
    const degrees = 180 - (i - (EXHIBITS.length - 1) / 2) * SPACING_DEGREES
    const parent = group({ parent: floor, position: around(degrees, 5.7) })
    drum(parent, 0, 0.45, 0.9, SLATE, 0.8)
    drum(parent, 0.45, 0.53, 0.9, MARBLE)
    const stand = group({ parent, position: up(1.05) })
    spin(stand, 25)
    exhibit(stand)
  })
}

/** A light inside glass. */
function lantern(parent: Entity) {
  const light = Color3.fromHexString('#3dffd0')
  box({ parent, scale: cubed(0.4) }, { ...paint('#000000', 1), emissiveColor: light, emissiveIntensity: 2.5 })
  LightSource.create(parent, { type: LightSource.Type.Point({}), color: light, intensity: 2500, range: 4 })
  sphere({ parent }, { albedoColor: Color4.create(0.5, 0.85, 1, 0.4), metallic: 0.3, roughness: 0.1 })
}

/** A tiled texture whose offset moves. */
function barberPole(parent: Entity) {
  const striped = (y: number): Look => ({
    texture: Material.Texture.Common({
      src: 'images/stripes.png',
      wrapMode: TextureWrapMode.TWM_REPEAT,
      tiling: { x: 4, y: 2 },
      offset: { x: 0, y }
    }),
    metallic: 0,
    roughness: 0.4
  })
  const pole = cylinder({ parent, scale: Vector3.create(0.6, 1, 0.6) }, striped(0))
  drum(parent, 0.5, 0.56, 0.66, GOLD)
  animate((seconds) => Material.setPbrMaterial(pole, striped(-seconds % 1)))
}
