import type { Host } from './host'

const PREFIX = '~system/'
const ORDINARY = { configurable: true, enumerable: true, writable: true }

interface Stub {
  methods: string[]
  constants: Record<string, unknown>
}

interface PendingCall {
  resolve(value: unknown): void
  reject(reason: Error): void
}

/** `require`, and the promises of module calls. A stub names its method, so it outlives a swap. */
export class Modules {
  private readonly stubs = new Map<string, object>()
  private readonly calls = new Map<number, PendingCall>()
  private lastId = 0

  constructor(private readonly host: Host) {}

  readonly require = (specifier: unknown): object => {
    const path = String(specifier)
    const module = this.stubs.get(path) ?? this.create(path)
    this.stubs.set(path, module)
    return module
  }

  /** After a swap, gives each module that has been required its new members. */
  refresh(): void {
    for (const [path, module] of this.stubs) {
      const name = path.slice(PREFIX.length)
      const stub = this.host.tell('require', name) as Stub | undefined
      if (!stub) continue
      for (const [member, value] of Object.entries(this.membersOf(name, stub))) {
        const added = !(member in module)
        // An object that `import * as` made earlier shares only the prototype.
        if (added) Reflect.set(Object.getPrototypeOf(module) as object, member, value)
        if (added || member in stub.constants) Reflect.defineProperty(module, member, { value, ...ORDINARY })
      }
    }
  }

  resolve(id: number, value: unknown): void {
    this.take(id)?.resolve(value)
  }

  reject(id: number, reason: string): void {
    this.take(id)?.reject(new Error(reason))
  }

  private create(path: string): object {
    if (!path.startsWith(PREFIX)) {
      throw new Error(`Cannot require "${path}": only ${PREFIX} modules exist at run time; the build must bundle all others`)
    }
    const name = path.slice(PREFIX.length)
    const stub = this.host.tell('require', name) as Stub | undefined
    if (!stub) throw new Error(`Cannot require "${path}": no installed bundle provides it`)
    // Own properties, because `import * as` copies them.
    return Object.assign(Object.create({}) as object, this.membersOf(name, stub))
  }

  private membersOf(name: string, stub: Stub): Record<string, unknown> {
    const members = { ...stub.constants }
    for (const method of stub.methods) members[method] = (argument: unknown) => this.call(name, method, argument)
    return members
  }

  private call(module: string, method: string, argument: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId
      this.host.tellWithData('call', id, module, method, argument)
      this.calls.set(id, { resolve, reject })
    })
  }

  private take(id: number): PendingCall | undefined {
    const call = this.calls.get(id)
    this.calls.delete(id)
    return call
  }
}
