import type { Host } from './host'

/** `Date` and `performance`. Under a fixed step both follow the time in the kernel's last message. */
export class Time {
  epochMillis = 0
  private virtual = false
  private origin = 0

  constructor(private readonly host: Host) {}

  /** Milliseconds since the script began. */
  readonly now = (): number => this.read() - this.origin

  globals(virtual: boolean): object {
    this.virtual = virtual
    this.origin = this.read()
    const performance = { now: this.now, timeOrigin: this.epochMillis }
    return virtual ? { performance, Date: this.virtualDate() } : { performance }
  }

  private read(): number {
    return this.virtual ? this.epochMillis : (this.host.tell('now') as number)
  }

  private virtualDate(): DateConstructor {
    const RealDate = Date
    RealDate.now = () => this.epochMillis
    const VirtualDate = new Proxy(RealDate, {
      apply: () => new RealDate(this.epochMillis).toString(),
      construct: (target, values, subclass) =>
        Reflect.construct(target, values.length ? values : [this.epochMillis], subclass) as object
    })
    RealDate.prototype.constructor = VirtualDate
    return VirtualDate
  }
}
