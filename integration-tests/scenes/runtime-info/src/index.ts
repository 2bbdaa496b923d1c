// Logs one line of JSON for each call: {call, answer} or {call, rejected}.
import * as environment from '~system/EnvironmentApi'
import * as runtime from '~system/Runtime'
import { getSceneInfo } from '~system/Scene'

async function report(call: string, answer: Promise<unknown>) {
  try {
    console.log(JSON.stringify({ call, answer: await answer }))
  } catch (error) {
    console.log(JSON.stringify({ call, rejected: String(error) }))
  }
}

async function read(fileName: string) {
  const { content, hash } = await runtime.readFile({ fileName })
  return { bytes: [...content], typed: content instanceof Uint8Array, hash }
}

async function timed(answer: Promise<{ seconds: number }>) {
  const now = Date.now()
  return { ...(await answer), now }
}

async function reportAll() {
  await report('getRealm', runtime.getRealm({}))
  await report('getWorldTime', timed(runtime.getWorldTime({})))
  await report('getSceneInformation', runtime.getSceneInformation({}))
  await report('getExplorerInformation', runtime.getExplorerInformation({}))
  await report('getSceneInfo', getSceneInfo({}))
  await report('getBootstrapData', environment.getBootstrapData({}))
  await report('isPreviewMode', environment.isPreviewMode({}))
  await report('getPlatform', environment.getPlatform({}))
  await report('areUnsafeRequestAllowed', environment.areUnsafeRequestAllowed({}))
  await report('getCurrentRealm', environment.getCurrentRealm({}))
  await report('getExplorerConfiguration', environment.getExplorerConfiguration({}))
  await report('getDecentralandTime', timed(environment.getDecentralandTime({})))

  const { bytes } = await read('files-to-read.json')
  for (const name of JSON.parse(String.fromCharCode(...bytes)) as string[]) {
    await report(`readFile ${name}`, read(name))
  }
  console.log('{"call":"done"}')
}

export function main() {
  void reportAll()
}
