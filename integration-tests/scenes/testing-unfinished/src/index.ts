import { test } from '@dcl/sdk/testing'

test('ends', async () => {})

test('waits for ever', () => new Promise(() => {}))

test('never starts', async () => {})
