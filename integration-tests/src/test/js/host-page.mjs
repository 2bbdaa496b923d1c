// Usage: node host-page.mjs ADDRESS PICTURE
// Uses a host's /stats-ui in Chromium, while it has the scenes "arena" and "lobby".
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chromium } from 'playwright-core'

const [address, picture] = process.argv.slice(2)

const browser = await chromium.launch({
  executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
})
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 640 } })
  page.setDefaultTimeout(60_000)
  await page.goto(address)
  await page.locator('#scenes tr', { hasText: /arena.*0,0.*live.*12\.5%.*48\.0 MiB/ }).waitFor()
  await page.locator('#players tr', { hasText: /<img src=x>.*8\.00, 0\.00, 8\.25/ }).waitFor()
  await page.locator('#log .error', { hasText: '<img src=y>' }).waitFor()
  await page.screenshot({ path: picture })
  assert.equal(await page.locator('img').count(), 0)

  await page.getByRole('button', { name: 'lobby' }).click()
  await page.getByText('There is no current snapshot.').waitFor()
  assert.equal(await page.locator('#players tr').count(), 0)
} finally {
  await browser.close()
}
