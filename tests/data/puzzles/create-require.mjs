import { createRequire } from 'node:module';
import * as timers from 'node:timers';
import { readFile } from 'node:fs/promises';
const require = createRequire(import.meta.url);
console.log(require('./lib/settings.json'), timers.setTimeout === setTimeout);
console.log((await readFile(new URL('./lib/settings.json', import.meta.url), 'utf8')).trim());
