import { Billboard, engine, Entity, Material, MeshRenderer, TextShape, Transform } from '@dcl/sdk/ecs'
import { Color3, Color4, Quaternion, Vector3 } from '@dcl/sdk/math'
import { labelOf, Player } from './feed'

/** A little more than the time between two snapshots, so that a marker does not stop between them. */
const GLIDE_SECONDS = 0.15
const LEAP_METRES = 20
const HEIGHT = 1.9

const PALETTE = ['#ff5252', '#ffb300', '#43d17a', '#29b6f6', '#b388ff', '#ff80c0'].map(Color3.fromHexString)

export function colorOf(address: string): Color3 {
  return PALETTE[(parseInt(address.slice(-4), 16) || 0) % PALETTE.length]
}

/** A column where the server has a player, with a pointer the way that they face. */
class Marker {
  readonly root = engine.addEntity()
  private readonly tag = engine.addEntity()
  private from: Player
  private to: Player
  private progress = 1

  constructor(player: Player) {
    this.from = this.to = player
    Transform.create(this.root, { position: player.position, rotation: player.rotation })
    const color = colorOf(player.address)
    const column = this.part(color, 0.45, { position: Vector3.create(0, HEIGHT / 2, 0), scale: Vector3.create(0.8, HEIGHT, 0.8) })
    MeshRenderer.setCylinder(column)
    const pointer = this.part(color, 1, {
      position: Vector3.create(0, 1.5, 0.65),
      rotation: Quaternion.fromEulerDegrees(90, 0, 0),
      scale: Vector3.create(0.3, 0.5, 0.3)
    })
    MeshRenderer.setCylinder(pointer, 0.5, 0)
    Transform.create(this.tag, { parent: this.root, position: Vector3.create(0, HEIGHT + 0.9, 0) })
    Billboard.create(this.tag)
    TextShape.create(this.tag, { text: labelOf(player), fontSize: 3.5, outlineWidth: 0.2, outlineColor: Color3.Black() })
  }

  private part(color: Color3, opacity: number, place: Parameters<typeof Transform.create>[1]): Entity {
    const entity = engine.addEntity()
    Transform.create(entity, { ...place, parent: this.root })
    Material.setPbrMaterial(entity, {
      albedoColor: Color4.fromColor3(color, opacity),
      emissiveColor: color,
      emissiveIntensity: 0.5,
      castShadows: false
    })
    return entity
  }

  update(player: Player, seconds: number) {
    if (player.name !== this.to.name) TextShape.getMutable(this.tag).text = labelOf(player)
    if (!Vector3.equals(player.position, this.to.position) || !sameTurn(player.rotation, this.to.rotation)) {
      const { position, rotation } = Transform.get(this.root)
      const leap = Vector3.distance(position, player.position) > LEAP_METRES
      this.from = leap ? player : { ...player, position, rotation }
      this.progress = 0
    }
    this.to = player
    if (this.progress < 1) {
      this.progress = Math.min(1, this.progress + seconds / GLIDE_SECONDS)
      const transform = Transform.getMutable(this.root)
      transform.position = Vector3.lerp(this.from.position, player.position, this.progress)
      transform.rotation = Quaternion.slerp(this.from.rotation, player.rotation, this.progress)
    }
  }
}

function sameTurn(one: Quaternion, other: Quaternion): boolean {
  return one.x === other.x && one.y === other.y && one.z === other.z && one.w === other.w
}

/** A marker for each player. */
export class Markers {
  private readonly byAddress = new Map<string, Marker>()

  update(players: readonly Player[], seconds: number) {
    const gone = new Set(this.byAddress.keys())
    for (const player of players) {
      const marker = this.byAddress.get(player.address) ?? new Marker(player)
      this.byAddress.set(player.address, marker)
      marker.update(player, seconds)
      gone.delete(player.address)
    }
    for (const address of gone) {
      engine.removeEntityWithChildren(this.byAddress.get(address)!.root)
      this.byAddress.delete(address)
    }
  }

  addresses(): string[] {
    return [...this.byAddress.keys()]
  }

  /** Where a player's marker is drawn at the moment. */
  positionOf(address: string): Vector3 | undefined {
    const marker = this.byAddress.get(address)
    return marker && Transform.get(marker.root).position
  }
}
