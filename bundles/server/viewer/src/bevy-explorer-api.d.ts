declare module '~system/BevyExplorerApi' {
  /** The launch parameters. It rejects in any but a system scene. */
  export function getParams(): Promise<Record<string, string | undefined>>
}
