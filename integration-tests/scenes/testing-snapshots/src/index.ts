// Photographs a green cube once for each snapshot that case.json names.
import { engine, Material, MeshRenderer, Transform } from '@dcl/sdk/ecs'
import { Color4 } from '@dcl/sdk/math'
import { test } from '@dcl/sdk/testing'
import { assert } from '@dcl/sdk/testing/assert'
import { readFile } from '~system/Runtime'
import * as testing from '~system/Testing'

// The SDK's typings have this method's messages, but not the method.
const { takeAndCompareScreenshot } = testing as unknown as {
  takeAndCompareScreenshot: (
    request: testing.TakeAndCompareScreenshotRequest
  ) => Promise<testing.TakeAndCompareScreenshotResponse>
}

let ticks = 0
engine.addSystem(() => void ticks++)

test('the cube looks as stored', async () => {
  const { content } = await readFile({ fileName: 'case.json' })
  const { x, size, snapshots } = JSON.parse(String.fromCharCode(...content)) as {
    x: number
    size: number
    snapshots: string[]
  }

  const cube = engine.addEntity()
  Transform.create(cube, { position: { x, y: 1, z: 8 } })
  MeshRenderer.setBox(cube)
  Material.setBasicMaterial(cube, { diffuseColor: Color4.Green() })

  let same = true
  for (const srcStoredSnapshot of snapshots) {
    const start = ticks
    const result = await takeAndCompareScreenshot({
      srcStoredSnapshot,
      cameraPosition: { x: 8, y: 1, z: 5 },
      cameraTarget: { x: 8, y: 1, z: 8 },
      screenshotSize: { x: size, y: size },
      snapshotMode: testing.TakeAndCompareScreenshotRequest_SnapshotMode.SM_3D_ONLY,
      greyPixelDiff: {}
    }).catch((error: unknown) => ({ rejected: String(error) }))
    console.log(JSON.stringify({ ...result, ticks: ticks - start }))
    same &&= 'greyPixelDiff' in result && (result.greyPixelDiff?.similarity ?? 0) >= 0.9995
  }
  assert(same, 'the cube looks different')
})
