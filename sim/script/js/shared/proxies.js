// A proxy of ours that stands for one of a host's exotic objects is printed and cloned as a plain one.
'use strict';

const engine = binding('engine');

const disguised = new Set();

/** @type {<Proxy>(proxy: Proxy) => Proxy} */
const disguise = (proxy) => (disguised.add(proxy), proxy);

/** @param {unknown} value The target and handler of any other proxy. */
function proxyDetails(value) {
  const parts = engine.proxyDetails(value);
  return parts && !disguised.has(value) ? parts : undefined;
}

module.exports = { disguise, proxyDetails };
