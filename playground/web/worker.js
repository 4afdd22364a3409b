// Runs the simulator, away from the editor's thread. The visitor's program is only ever data to it.

import create from 'tickwise-module';

/** @type {ReturnType<typeof create>} */
let started;
/** @type {Map<number, Uint8Array>} */
const packs = new Map();

/** @param {WebAssembly.Module} module */
function start(module) {
  return new Promise((resolve, reject) => {
    create({
      library: (major) => packs.get(major),
      instantiateWasm: (imports, done) => WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

/** @param {import('./protocol.js').WorkerMessage} message */
async function handle(message) {
  if ('module' in message) started = start(message.module);
  const simulator = await started;
  if ('pack' in message) {
    packs.set(message.major, new Uint8Array(message.pack));
  } else if ('request' in message) {
    const request = simulator.stringToNewUTF8(message.request);
    postMessage(JSON.parse(simulator.UTF8ToString(simulator._tickwise_reply(request))));
    simulator._free(request);
  }
}

/**
 * The module's calls are on the browser's own stack, which ends before the simulated one does.
 * @param {unknown} error
 */
function describeCrash(error) {
  if (!/call stack|too much recursion/i.test(String(error))) return `the simulator failed in this browser (${error})`;
  return (
    "the program nests its calls deeper than this browser's stack allows; " +
    'if the recursion does end, or its error is caught, run it with npx tickwise'
  );
}

addEventListener('message', ({ data }) => handle(data).catch((error) => postMessage({ crash: describeCrash(error) })));
