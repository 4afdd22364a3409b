// Where the two builds of the program are, which of them runs here, and what it needs to find in its environment.
'use strict';

const fs = require('node:fs');
const path = require('node:path');

const nativeProgram = path.join(__dirname, 'native', 'bin', 'tickwise');
const wasmProgram = {
  loader: path.join(__dirname, 'wasm', 'built', 'tickwise.cjs'),
  module: path.join(__dirname, 'wasm', 'built', 'tickwise.wasm'),
  library: path.join(__dirname, 'wasm', 'built', 'library'),
};

/** Whether to try the native program first. packaging/npm/build leaves a file that names its system. */
function prefersNative() {
  if (process.env.TICKWISE_WASM === '1') return false;
  return fs.existsSync(path.join(__dirname, 'native', `${process.platform}-${process.arch}`));
}

/** Why the WebAssembly program cannot run, if it cannot. */
function wasmObstacle() {
  if (typeof WebAssembly === 'undefined') return 'this Node has WebAssembly turned off, as --jitless does';
  if (fs.existsSync(wasmProgram.module)) return undefined;
  return (
    'this copy of Tickwise has no WebAssembly program, and runs only on the kind of system that built it, with ' +
    'TICKWISE_WASM unset. A tarball that "npm pack" makes with Emscripten has both programs'
  );
}

/** Whether this copy came from a registry, as for `npx tickwise`. The workflow of `init` can then fetch it too. */
function isFromRegistry() {
  try {
    const { packages } = JSON.parse(fs.readFileSync(path.join(__dirname, '../../../.package-lock.json'), 'utf8'));
    const { resolved } = packages['node_modules/tickwise'];
    return resolved === undefined || /^https?:.*\/tickwise\/-\/tickwise-[^/]+\.tgz$/.test(resolved);
  } catch {
    return false;
  }
}

/** @returns {NodeJS.ProcessEnv} */
function programEnvironment() {
  const compiler = path.join(__dirname, 'typescript.cjs');
  return { ...process.env, TICKWISE_NODE: process.execPath, TICKWISE_TYPESCRIPT: compiler };
}

module.exports = { isFromRegistry, nativeProgram, prefersNative, programEnvironment, wasmObstacle, wasmProgram };
