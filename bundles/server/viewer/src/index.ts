import { engine, InputModifier } from '@dcl/sdk/ecs'
import { getParams } from '~system/BevyExplorerApi'
import { Camera } from './camera'
import { Feed, LocalFeed } from './feed'
import { Markers } from './markers'
import { RelayFeed } from './relay'
import { Roster } from './roster'

export function main() {
  getParams().then(
    ({ server_view: view, scene, token }) => {
      if (!view) console.error('Give --params server_view=URL, with the address of a relay')
      else show(view === 'local' ? new LocalFeed() : new RelayFeed(view, scene, token))
    },
    (refusal) => console.error(`The viewer must be a system scene: ${refusal}`)
  )
}

function show(feed: Feed) {
  // The keys fly the camera, and must not walk the avatar as well.
  InputModifier.create(engine.PlayerEntity, { mode: InputModifier.Mode.Standard({ disableAll: true }) })
  const markers = new Markers()
  const camera = new Camera(markers)
  const roster = new Roster((address) => camera.follow(address))
  engine.addSystem((seconds) => {
    feed.update(seconds)
    markers.update(feed.players, seconds)
    camera.update(seconds)
    roster.update(feed, camera.followed)
  })
}
