import { say, thrownBy } from './say'

/** As text, so that the SDK's build cannot rewrite them for older engines. Each is true. */
const FEATURES = {
  sloppyMode: 'with ({ a: 1 }) { undeclared = a } globalThis.undeclared === 1',
  bigInt: '2n ** 64n === 18446744073709551616n',
  logicalAssignment: 'let a = null; a ??= 1_000; a === 1000',
  privateMembers: 'class A { static #n; static { A.#n = 2 } static has = #n in A } A.has',
  errorCause: 'new Error("", { cause: 1 }).cause === 1',
  copyingArrays: '[3, 1, 2].toSorted().with(0, 9).findLast((n) => n > 3) === 9',
  grouping: 'Object.groupBy([1, 2, 3], (n) => n % 2)[1].length === 2',
  resolvers: 'typeof Promise.withResolvers().resolve === "function"',
  setMethods: 'new Set([1, 2]).intersection(new Set([2])).has(2)',
  iteratorHelpers: '[1, 2].values().map((n) => n * 2).toArray().at(-1) === 4',
  regexes: String.raw`/(?<=\$)(?<n>\d+)/d.exec("$42").indices.groups.n[0] === 1`,
  weakReferences: 'new WeakRef(globalThis).deref() === globalThis',
  numberText: 'String(0.1 + 0.2) === "0.30000000000000004" && 1e21.toString() === "1e+21"'
}

function depthOf(levels: number): number {
  return levels === 0 ? 0 : 1 + depthOf(levels - 1)
}

export function language() {
  const evaluate = eval
  const lacking = Object.entries(FEATURES).filter(([, test]) => evaluate(test) !== true)
  say('lacks', JSON.stringify(lacking.map(([name]) => name)))
  say('recursion', depthOf(3000), thrownBy(() => depthOf(-1)), depthOf(3000))
  say('errors', ...['null.x', 'missing', 'let 1', 'new Array(-1)'].map((code) => thrownBy(() => evaluate(code))))
}
