// The prelude: the globals that a scene starts with, and the kernel's way into its script.
import { createConsole } from './console'
import { describe } from './describe'
import { decode, Host, type Send } from './host'
import { Modules } from './modules'
import { reportsFailedMain } from './startup'
import { Time } from './time'
import { Timers } from './timers'

interface SceneExports {
  onStart?: unknown
  onUpdate?: unknown
}

type CommonJs = (require: unknown, module: { exports: SceneExports }, exports: SceneExports) => void

type Message =
  | [kind: 'setup', time: number, virtualTime: boolean]
  | [kind: 'start', time: number]
  | [kind: 'tick', time: number, deltaSeconds: number]
  | [kind: 'swapped', time: number]
  | [kind: 'fire', time: number, id: number]
  | [kind: 'resolve', time: number, id: number, value: unknown]
  | [kind: 'reject', time: number, id: number, reason: string]

export function install(send: Send) {
  const host = new Host(send)
  const time = new Time(host)
  const timers = new Timers(host)
  const modules = new Modules(host)
  let scene: SceneExports = {}
  let ticks = 0

  const threw = (place: string, error: unknown) => host.tell('threw', `${place} threw ${describe(error)}`)

  function setUp(virtualTime: boolean): void {
    Object.assign(globalThis, timers.globals(), time.globals(virtualTime), {
      global: globalThis,
      self: globalThis,
      require: modules.require,
      console: createConsole(host, time.now, noticeFailedMain),
      queueMicrotask: (callback: () => void) =>
        void Promise.resolve().then(callback).catch((error: unknown) => threw('A microtask', error))
    })
  }

  function noticeFailedMain(values: unknown[]): void {
    if (ticks === 1 && reportsFailedMain(values)) host.tell('stumbled', `main threw ${describe(values[0])}`)
  }

  async function runHook(name: keyof SceneExports, ...values: unknown[]): Promise<void> {
    try {
      const hook = scene[name]
      if (typeof hook === 'function') await Reflect.apply(hook, scene, values)
    } catch (error) {
      threw(name, error)
    }
    host.tell('done')
  }

  function fire(id: number): void {
    try {
      timers.fire(id)
    } catch (error) {
      threw('A timer', error)
    }
  }

  return {
    /** The scene's own script is the last to load. */
    load(script: CommonJs): void {
      const module = { exports: {} }
      try {
        script.call(module.exports, modules.require, module, module.exports)
        scene = module.exports
      } catch (error) {
        host.tell('fatal', `its script threw ${describe(error)}`)
      }
    },

    receive(json: string, ...attachments: Uint8Array[]): void {
      const message = decode(json, attachments) as Message
      time.epochMillis = message[1]
      switch (message[0]) {
        case 'setup':
          return setUp(message[2])
        case 'start':
          // As an empty file does, which is how a bundle that is being written begins.
          if (!('onStart' in Object(scene) || 'onUpdate' in Object(scene))) {
            host.tell('stumbled', 'The script exports neither onStart nor onUpdate')
          }
          return void runHook('onStart')
        case 'tick':
          ticks++
          return void runHook('onUpdate', message[2])
        case 'fire':
          return fire(message[2])
        case 'swapped':
          return modules.refresh()
        case 'resolve':
          return modules.resolve(message[2], message[3])
        case 'reject':
          return modules.reject(message[2], message[3])
      }
    },

    unhandledRejection(reason: unknown): void {
      host.tell('unhandled', describe(reason))
    }
  }
}
