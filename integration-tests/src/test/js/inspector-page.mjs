// Usage: node inspector-page.mjs ADDRESS FOLDER
// Uses each tab of the inspector in Chromium against the scene "inspected", and leaves pictures of them in the folder.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chromium } from 'playwright-core'

const [address, folder] = process.argv.slice(2)
const MARKUP = '<img src=x onerror="document.title=1">'

const browser = await chromium.launch({
  executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
  args: ['--disable-gpu', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
})
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 700 } })
  page.setDefaultTimeout(60_000)
  /** @type {Error[]} */
  const errors = []
  page.on('pageerror', (error) => errors.push(error))

  /**
   * @param {string} name
   * @param {() => Promise<unknown>} use
   */
  async function tab(name, use) {
    await page.getByRole('tab', { name }).click()
    await use()
    assert.equal(await page.locator('img[onerror]').count(), 0)
    await page.screenshot({ path: `${folder}/${name}.png` })
  }
  const see = (/** @type {string} */ within, /** @type {string | RegExp} */ text) =>
    page.locator(within).filter({ hasText: text }).first().waitFor()

  await page.goto(address.replace(/#.*/, ''))
  await see('[role=alert]', 'it ends in a token')
  await page.goto(address)
  await see('#scenes', '2,1 · Running')

  await tab('Entities', async () => {
    await see('.tree [aria-level="3"]', 'vane')
    await page.getByRole('button', { name: `button ${MARKUP}` }).click()
    await see('.details', /Transform.*"x": 8,.*"src": "images\/checks.png"/s)
  })
  await tab('Traffic', async () => {
    await page.getByPlaceholder('Component').fill('transform')
    await page.locator('tr').filter({ hasText: 'EngineInfo' }).first().waitFor({ state: 'detached' })
    await see('tr', /sceneput513Transform44.*"parent":512/)
  })
  await tab('Console', () => see('.lines div', `ready ${MARKUP}`))
  await tab('Times', async () => {
    await see('.chart:has(polyline)', 'inspected: script')
    await see('.chart:has(polyline)', 'player')
  })
  await tab('Picture', async () => {
    const picture = page.locator('img.picture[src]')
    const width = await picture.evaluate((/** @type {any} */ image) => image.decode().then(() => image.naturalWidth))
    assert.equal(width, 160)
  })
  await tab('Assets', () => see('tr', 'images/checks.png'))
  await tab('Bundles', () => see('tr', /dev.plinth.component.tween.*active.*component:1102/))

  await page.getByRole('button', { name: 'Step' }).click()
  await see('#pause', 'Resume')
  await page.getByRole('button', { name: 'Resume' }).click()
  await see('#pause', 'Pause')
  await page.getByRole('button', { name: 'Pause' }).click()
  await see('#pause', 'Resume')

  assert.deepEqual(errors, [])
  assert.equal(await page.title(), 'Plinth inspector')
} finally {
  await browser.close()
}
