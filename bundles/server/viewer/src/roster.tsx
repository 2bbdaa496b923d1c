import { Color4 } from '@dcl/sdk/math'
import ReactEcs, { ReactEcsRenderer, UiEntity } from '@dcl/sdk/react-ecs'
import { Feed, labelOf, Player } from './feed'
import { colorOf } from './markers'

const MAX_ROWS = 16
const ROW_HEIGHT = 24
const PANEL = Color4.create(0.02, 0.02, 0.04, 0.8)
const CHOSEN = Color4.create(0.05, 0.12, 0.35, 1)
const FAINT = Color4.create(0.75, 0.75, 0.8, 1)

function Line(props: { text: string; color?: Color4; size?: number }) {
  return (
    <UiEntity
      uiTransform={{ height: ROW_HEIGHT, flexShrink: 0 }}
      uiText={{ value: props.text, color: props.color ?? FAINT, fontSize: props.size ?? 12, textAlign: 'middle-left', textWrap: 'nowrap' }}
    />
  )
}

/** The list of players, in which a click chooses whom to follow. */
export class Roster {
  private feed?: Feed
  private followed?: string

  constructor(private readonly choose: (address: string) => void) {
    ReactEcsRenderer.setUiRenderer(() => this.panel(), { virtualWidth: 1280, virtualHeight: 720 })
  }

  update(feed: Feed, followed: string | undefined) {
    this.feed = feed
    this.followed = followed
  }

  private panel() {
    const players = this.feed?.players ?? []
    return (
      <UiEntity
        uiTransform={{ positionType: 'absolute', position: { top: 12, right: 12 }, width: 300, padding: 10, flexDirection: 'column' }}
        uiBackground={{ color: PANEL }}
      >
        <Line text={`Server view: ${players.length} ${players.length === 1 ? 'player' : 'players'}`} color={Color4.White()} size={16} />
        <Line text={this.feed?.status ?? ''} />
        {players.slice(0, MAX_ROWS).map((player) => this.row(player))}
        {players.length > MAX_ROWS && <Line text={`and ${players.length - MAX_ROWS} more`} />}
        <Line text={this.followed ? 'Drag orbits · 1, 2 zoom · WASD lets go' : 'Drag looks · WASD, Space, 3 fly'} />
        <Line text="Click a player, or press F, to follow" />
      </UiEntity>
    )
  }

  private row(player: Player) {
    const { x, y, z } = player.position
    return (
      <UiEntity
        key={player.address}
        uiTransform={{ height: ROW_HEIGHT, flexShrink: 0, justifyContent: 'space-between', pointerFilter: 'block' }}
        uiBackground={{ color: player.address === this.followed ? CHOSEN : Color4.Clear() }}
        onMouseDown={() => this.choose(player.address)}
      >
        <Line text={labelOf(player).slice(0, 18)} color={Color4.fromColor3(colorOf(player.address))} size={14} />
        <Line text={[x, y, z].map((metres) => metres.toFixed(1)).join(', ')} />
      </UiEntity>
    )
  }
}
