// Merges histories of CRDT batches in the real @dcl/ecs. Standard input is a JSON array of
// histories, each an array of Base64 batches; standard output has each one's final values.
import fs from 'node:fs'
import { createRequire } from 'node:module'

const require = createRequire(import.meta.url)
const { Engine, EntityState } = require('@dcl/ecs/dist-cjs')
// The SDK's type declarations leave these two out.
const internal = (/** @type {string} */ name) => require(`@dcl/ecs/dist-cjs/engine/${name}-component-definition`)
const { createComponentDefinitionFromSchema } = internal('lww-element-set')
const { createValueSetComponentDefinitionFromSchema } = internal('grow-only-value-set')

/** @typedef {{hex: string}} Value */

/** @type {import('@dcl/ecs').ISchema<Value>} */
const rawBytes = {
  serialize: (value, builder) => builder.writeBuffer(Buffer.from(value.hex, 'hex'), false),
  deserialize: (reader) => ({ hex: Buffer.from(reader.toBinary()).toString('hex') }),
  create: () => ({ hex: '' }),
  jsonSchema: { type: 'object', serializationType: 'protocol-buffer' }
}

/** @param {string[]} batches */
async function valuesAfter(batches) {
  const engine = Engine()
  const components = [
    createComponentDefinitionFromSchema('core::Material', 1017, rawBytes),
    createComponentDefinitionFromSchema('core::MeshRenderer', 1018, rawBytes),
    createValueSetComponentDefinitionFromSchema('core::PointerEventsResult', 1063, rawBytes, { timestampFunction: () => 0, maxElements: 100 })
  ]
  for (const component of components) engine.registerComponentDefinition(component.componentName, component)
  /** @type {import('@dcl/ecs').Transport} */
  const transport = { send: async () => undefined, filter: () => false }
  engine.addTransport(transport)
  for (const batch of batches) {
    transport.onmessage?.(new Uint8Array(Buffer.from(batch, 'base64')))
    await engine.update(0)
  }

  /** @type {Record<string, string>} */
  const values = {}
  for (const component of components) {
    for (const [entity, value] of component.iterator()) {
      // When a later version replaces an entity, the SDK marks it removed but keeps its components.
      if (engine.getEntityState(entity) === EntityState.Removed) continue
      const all = 'hex' in value ? [value] : [...value]
      values[`${entity}/${component.componentId}`] = all.map(({ hex }) => hex).join()
    }
  }
  return values
}

const results = []
for (const history of JSON.parse(fs.readFileSync(0, 'utf8'))) results.push(await valuesAfter(history))
console.log(JSON.stringify(results))
