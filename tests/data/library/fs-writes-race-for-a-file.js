// Two unfinished calls on one file take effect in either order, whichever is called back first.
// needs: node >= 18
const fs = require('fs/promises');
const { mkdtempSync, rmSync } = require('fs');
const folder = mkdtempSync('/tmp/race-');
const file = `${folder}/count`;
async function increment() {
  const count = Number(await fs.readFile(file, 'utf8'));
  await fs.writeFile(file, String(count + 1));
}
(async () => {
  await fs.writeFile(file, '0');
  await Promise.all([increment(), increment()]);
  console.log('count', await fs.readFile(file, 'utf8'));
  rmSync(folder, { recursive: true });
})();
