import { AvatarBase, engine, PlayerIdentityData, Transform } from '@dcl/sdk/ecs'
import { Quaternion, Vector3 } from '@dcl/sdk/math'

/** All that a server knows of a player. The place is in world space. */
export interface Player {
  address: string
  name: string
  position: Vector3
  rotation: Quaternion
}

/** A source of what the server believes. */
export interface Feed {
  readonly players: readonly Player[]
  /** A few words for the roster's heading. */
  readonly status: string
  update(seconds: number): void
}

/** A name is the player's own claim, and a text component would obey the tags in it. */
export function labelOf(player: Player): string {
  return player.name.replace(/</g, '‹').replace(/\s+/g, ' ').trim().slice(0, 30) || player.address.slice(0, 10)
}

/** Inside the server, whose players are this scene's entities. Its base is the world's origin. */
export class LocalFeed implements Feed {
  players: Player[] = []
  readonly status = 'this server'

  update() {
    this.players = [...engine.getEntitiesWith(PlayerIdentityData, Transform)]
      .filter(([entity]) => entity !== engine.PlayerEntity)
      .map(([entity, { address }, { position, rotation }]) => ({
        address,
        name: AvatarBase.getOrNull(entity)?.name ?? '',
        position,
        rotation
      }))
  }
}
