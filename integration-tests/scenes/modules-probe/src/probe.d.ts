declare module '~system/Probe' {
  export function next(): Promise<{ questions: { id: number; expression: string }[] }>
  export function answer(body: { id: number; text: string }): Promise<object>
}
