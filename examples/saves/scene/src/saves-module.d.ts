// What SavesModule.java exports. Copy this file into any scene that uses it.
declare module '~system/Saves' {
  /** The scene's saved game, if it has one. */
  export function load(): Promise<{ text?: string }>
  /** Replaces it, with up to 64 KiB. */
  export function save(request: { text: string }): Promise<unknown>
}
