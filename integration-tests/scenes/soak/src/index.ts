// The soak's scene, for clients and the server alike. It keeps busy, and accounts for every message.
import { isServer } from '~system/EngineApi'
import { getUserData } from '~system/UserIdentity'
import { keepBusy, pace } from './load'
import { correspond, watchPlayers } from './peers'
import { account } from './report'
import { audit, castRays, churn, countTicks } from './store'

export function main() {
  keepBusy()
  churn()
  countTicks()
  castRays()
  correspond()
  watchPlayers()
  audit()
  void isServer({}).then(async (answer) => {
    account.self = answer.isServer ? 'authoritative-server' : ((await getUserData({})).data?.userId ?? '')
    if (!answer.isServer) pace()
  })
}
