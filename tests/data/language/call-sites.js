// What packages ask of V8's call sites, as depd and callsites do.
const path = require('path');

function sitesAbove(skipped) {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = {};
  Error.prepareStackTrace = (error, sites) => sites;
  Error.stackTraceLimit = 3;
  Error.captureStackTrace(holder, skipped);
  const sites = holder.stack.slice();
  Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  return sites;
}

function show(site) {
  const place = [path.basename(site.getFileName()), site.getLineNumber()];
  console.log(...place, site.getFunctionName(), site.getMethodName(), site.isConstructor(), site.isNative(), site.isEval());
}

class Store {
  constructor() {
    this.load();
  }

  load() {
    sitesAbove(sitesAbove).forEach(show);
  }
}

(function open() {
  return new Store();
})();

Error.prepareStackTrace = (error, sites) => `${error.message} in ${sites[0].getFunctionName()}`;
console.log((function named() { return new Error('made').stack; })());
Error.prepareStackTrace = undefined;
console.log(new RangeError('plain').stack.split('\n')[0]);
Error.stackTraceLimit = 0;
console.log(new Error('no frames').stack);
