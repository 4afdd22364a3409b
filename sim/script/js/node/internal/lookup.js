// Name lookups. The machine knows `localhost`, and that no name under `.invalid` exists.
'use strict';

const { isIP } = require('./net/addresses');
const { refusing } = require('./refusing');
const { submit, systemError } = require('./system');
const { validateString } = require('./validate');

/** @typedef {{ address: string, family: number }} Found */

/**
 * @param {string} name
 * @param {any} options A family, or an object.
 * @param {(error: Error | null, found?: Found) => void} done Called at once for an address, which needs no lookup.
 * @returns {void}
 */
function lookUp(name, options, done) {
  validateString(name, 'hostname');
  if (isIP(name)) return done(null, { address: name, family: isIP(name) });
  const isMissing = /\.invalid\.?$/i.test(name);
  if (!isMissing && name.toLowerCase() !== 'localhost') unsupported(`looking up the name ${JSON.stringify(name)}`);
  const wantsIPv6 = [6, 'IPv6'].includes(options?.family ?? options);
  const finish = () => {
    if (isMissing) done(systemError(`getaddrinfo ENOTFOUND ${name}`, 'ENOTFOUND', 'getaddrinfo', { hostname: name }));
    else done(null, wantsIPv6 ? { address: '::1', family: 6 } : { address: '127.0.0.1', family: 4 });
  };
  return submit('dns.lookup', finish, { workMs: isMissing ? 5 : 0.3, isLookup: true });
}

/** @param {string} owner */
const refusedQueries = (owner) =>
  refusing(owner, `Resolver getServers lookupService resolve resolve4 resolve6 resolveAny resolveCname resolveMx
    resolveNs resolvePtr resolveSoa resolveSrv resolveTxt reverse setServers`);

module.exports = { lookUp, refusedQueries };
