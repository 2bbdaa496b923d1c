// Logs what it learns of other players, and talks to its other copies in each way that the SDK has.
import { AvatarEmoteCommand, engine, PlayerIdentityData, TextShape, Transform } from '@dcl/sdk/ecs'
import type { Entity } from '@dcl/sdk/ecs'
import { MessageBus } from '@dcl/sdk/message-bus'
import { syncEntity } from '@dcl/sdk/network'
import { getPlayer, onEnterScene, onLeaveScene } from '@dcl/sdk/players'
import { triggerEmote } from '~system/RestrictedActions'

const names = new Map<string, string>()
const bus = new MessageBus()

export function main() {
  onEnterScene(({ entity, name, userId }) => {
    names.set(userId, name)
    if (entity === engine.PlayerEntity) {
      console.log(`I am ${name} ${userId}`)
      const sign = engine.addEntity()
      TextShape.create(sign, { text: name })
      syncEntity(sign, [TextShape.componentId])
      return
    }
    console.log(`${name} enters`)
    bus.emit('greet', { to: userId, from: getPlayer()?.name })
    AvatarEmoteCommand.onChange(entity, (emote) => console.log(`${name} emotes ${emote?.emoteUrn} ${emote?.state ?? 0}`))
  })
  onLeaveScene((userId) => console.log(`${names.get(userId)} leaves`))

  bus.on('greet', ({ to, from }: { to: string; from: string }) => {
    if (to === getPlayer()?.userId) console.log(`${from} greets me`)
  })
  bus.on('say', ({ text }: { text: string }, sender) => console.log(`${sender} says ${text}`))
  bus.on('wave', () => void triggerEmote({ predefinedEmote: 'wave' }))

  engine.addSystem(reportSigns)
  engine.addSystem(reportRests)
}

const signs = new Set<Entity>()

function reportSigns() {
  for (const [sign, { text }] of engine.getEntitiesWith(TextShape)) {
    if (!signs.has(sign)) console.log(`${text} has a sign`)
    signs.add(sign)
  }
}

const places = new Map<Entity, { place: string; ticks: number }>()

function reportRests() {
  for (const [entity, { address }, { position }] of engine.getEntitiesWith(PlayerIdentityData, Transform)) {
    const place = [position.x, position.y, position.z].map(Math.round).join(',')
    const before = places.get(entity)
    const ticks = before?.place === place ? before.ticks + 1 : 0
    places.set(entity, { place, ticks })
    if (ticks === 10 && entity !== engine.PlayerEntity) console.log(`${names.get(address)} stands at ${place}`)
  }
}
