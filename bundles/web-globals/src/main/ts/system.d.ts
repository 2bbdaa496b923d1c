/** WebGlobalsModule.java. The script chooses each `id`, so it can cancel before any answer. */
declare module '~system/WebGlobals' {
  export type Data = string | Uint8Array

  export interface Fetched {
    status: number
    statusText: string
    url: string
    redirected: boolean
    headers: Record<string, string>
    /** Text if it is valid UTF-8. */
    body: Data
  }

  export interface Closed {
    code: number
    reason: string
    /** Empty if the socket closed cleanly. */
    failure: string
  }

  export function fetch(call: {
    id: number
    url: string
    method: string
    headers: Record<string, string>
    body: Data | null
    redirect: string
    timeout?: number
  }): Promise<Fetched>
  export function abort(call: { id: number }): Promise<object>

  export function connect(call: { id: number; url: string; protocols: string[] }): Promise<{ protocol: string }>
  /** Resolves when the message has left the queue. */
  export function send(call: { id: number; data: Data }): Promise<object>
  /** Resolves with no events if none comes for a while. */
  export function receive(call: { id: number }): Promise<{ events: ({ data: Data } | Closed)[] }>
  export function close(call: { id: number; code?: number; reason: string }): Promise<object>
}
