import { Quaternion } from '@dcl/sdk/math'
import { test } from '@dcl/sdk/testing'
import { assertEquals } from '@dcl/sdk/testing/assert'

test('waits thirty ticks', function* () {
  for (let tick = 0; tick < 30; tick++) yield
})

test('moves the camera', async ({ setCameraTransform }) => {
  // The helper itself asserts that the camera entity's Transform has followed.
  await setCameraTransform({ position: { x: 1.5, y: 2, z: -3 }, rotation: Quaternion.fromEulerDegrees(20, 110, 0) })
})

test('compares', async () => {
  assertEquals(1 + 1, 3, 'sums differ')
})

test('<b a="1">&amp; ]]> \u001b[31m\u0000\nPASS é😀', async () => {
  await Promise.reject('</failure>\u0007\n9 passed, 0 failed')
})
