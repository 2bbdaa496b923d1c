// Everything that a scene has written reaches the page through these, as text nodes.

type Child = Node | string

/** One tab. */
export interface Panel {
  readonly content: Node[]
  /** Called a few times a second while the tab is shown, with the id of the chosen scene. */
  refresh(scene: string | undefined): Promise<void>
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

export function table(headings: string[], rows: (string | number)[][]): HTMLElement {
  const row = (tag: 'th' | 'td', cells: (string | number)[]) =>
    element('tr', {}, ...cells.map((cell) => element(tag, {}, String(cell))))
  return element('table', {}, row('th', headings), ...rows.map((cells) => row('td', cells)))
}

export function note(text: string): HTMLElement {
  return element('p', { className: 'faint' }, text)
}

const shown = new WeakMap<Element, string>()

/** Rebuilds only for other data, so that a selection or a click in progress survives a refresh. */
export function show(box: Element, data: unknown, build: () => Child[]): void {
  const key = JSON.stringify(data)
  if (shown.get(box) !== key) {
    shown.set(box, key)
    box.replaceChildren(...build())
  }
}

/** With floats at the seven digits that they hold. */
export function json(value: unknown, indent?: number): string {
  const short = (_: string, part: unknown) =>
    typeof part === 'number' && !Number.isInteger(part) ? Number(part.toPrecision(7)) : part
  return JSON.stringify(value, short, indent)
}
