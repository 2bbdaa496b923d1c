// Ticks quietly until ContainmentTest names an offence, then commits it on every tick.
import { engine } from '@dcl/sdk/ecs'
import { offences } from './offences'

declare function require(name: '~system/Probe'): { offence(): Promise<{ name?: string }> }

const { offence } = require('~system/Probe')
let commit: (() => unknown) | undefined

engine.addSystem(() => {
  if (commit) return void commit()
  void offence().then(({ name }) => {
    if (name && !commit) {
      console.log(`begins ${name}`)
      commit = offences[name]
    }
  })
})
