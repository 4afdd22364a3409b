// Loads all that a heap image has. What programs use most comes first, so that it lies close together.
'use strict';

const { preload } = require('./modules');

const modules = binding('modules');

for (const name of ['loader/commonjs', 'globals', 'timers/timers', 'console/console', 'console/plain_text',
  'loader/builtin_modules', 'library/first_use', 'library/globals', 'loader/require_file', 'loader/esm',
  'process/events', 'process/standard_streams', 'timers/promises']) {
  modules.builtin(name);
}

for (const id of ['events', 'util', 'fs', 'assert', 'stream', 'fs/promises', 'internal/fs/streams', 'url', 'os', 'net',
  'http', 'dns', 'internal/abort_controller', 'internal/assert/assertion_error', 'internal/util/comparisons', 'test',
  'internal/test_runner/harness', 'crypto', 'zlib', 'readline', 'tty', 'https', 'perf_hooks', 'internal/worker/io',
  'stream/web', 'internal/deps/undici/undici']) {
  if (binding('library').has(id)) preload(id);
}
require('../process/state').idlePromises = binding('engine').pendingPromises();
