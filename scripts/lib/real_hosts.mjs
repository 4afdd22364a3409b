// Runs a script on a real Node or in a real browser, and gives the lines that it logs. It needs no build, unlike
// `tickwise conform`, since the build needs what it records.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const patience = 60_000;
const page = `<!doctype html><meta charset="utf-8"><script>
{
  const lines = [];
  console.log = (...values) => lines.push(values.map(String).join(' '));
  addEventListener('error', (event) => lines.push(event.message));
  const send = () => fetch('/lines', { method: 'POST', body: JSON.stringify(lines) });
  addEventListener('load', () => setTimeout(send, 100));
}
</script><script src="/script.js"></script>`;

/**
 * Arguments that open a page with a profile of its own, and with no other host to reach.
 * @type {(command: string, profile: string, url: string) => string[]}
 */
function browserArguments(command, profile, url) {
  if (basename(command).startsWith('firefox')) {
    const preferences = 'user_pref("network.dns.disabled", true);\nuser_pref("network.proxy.type", 0);\n';
    writeFileSync(join(profile, 'user.js'), preferences);
    return ['--headless', '--no-remote', '--profile', profile, url];
  }
  const offline = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return ['--headless', '--remote-debugging-port=0', `--user-data-dir=${profile}`, ...offline, ...asRoot, url];
}

/** @type {(command: string, script: string, folder: string) => string[]} */
function runOnNode(command, script, folder) {
  const file = join(folder, 'script.js');
  writeFileSync(file, script);
  const output = execFileSync(command, [file], { stdio: 'pipe', timeout: patience, maxBuffer: 2 ** 28 });
  return output.toString().trimEnd().split('\n');
}

/** @type {(command: string, script: string, profile: string) => Promise<string[]>} */
async function runInBrowser(command, script, profile) {
  const server = createServer(async (request, response) => {
    if (request.url === '/lines') server.emit('lines', JSON.parse(Buffer.concat(await request.toArray()).toString()));
    const isScript = request.url === '/script.js';
    response.setHeader('Content-Type', isScript ? 'text/javascript' : 'text/html').end(isScript ? script : page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  /** @type {import('node:child_process').SpawnOptions} */
  const options = { stdio: 'ignore', detached: true, env: { ...process.env, HOME: profile } };
  const url = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/`;
  const browser = spawn(command, browserArguments(command, profile, url), options);
  browser.on('error', (error) => server.emit('error', error));
  try {
    return (await once(server, 'lines', { signal: AbortSignal.timeout(patience) }))[0];
  } finally {
    if (browser.pid) process.kill(-browser.pid, 'SIGKILL');
    server.close().closeAllConnections();
  }
}

/**
 * @param {string} command The path of `node`, Chromium or Firefox.
 * @param {string} script It has until its microtasks and first timers are over.
 * @returns {Promise<string[]>}
 */
export async function runOnRealHost(command, script) {
  const folder = mkdtempSync(join(tmpdir(), 'tickwise-'));
  try {
    return await (basename(command) === 'node' ? runOnNode : runInBrowser)(command, script, folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
