// Two copies of this scene talk through the SDK's own MessageBus and syncEntity.
import { engine, Transform } from '@dcl/sdk/ecs'
import { MessageBus } from '@dcl/sdk/message-bus'
import { syncEntity } from '@dcl/sdk/network'

export function main() {
  const ball = engine.addEntity()
  Transform.create(ball)
  syncEntity(ball, [Transform.componentId], 1)

  const bus = new MessageBus()
  bus.on('kick', ({ height }: { height: number }, sender) => {
    console.log(`${sender} says kick`)
    Transform.getMutable(ball).position.y = height
    bus.emit('kicked', { by: 'é"' })
  })
  bus.on('kicked', ({ by }: { by: string }, sender) => console.log(`${sender} kicked by ${by}`))

  let height = 0
  engine.addSystem(() => {
    if (Transform.get(ball).position.y !== height) {
      height = Transform.get(ball).position.y
      console.log(`ball at ${height}`)
    }
  })
}
