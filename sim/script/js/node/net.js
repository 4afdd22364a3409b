// TCP and Unix sockets between the parts of one program. Nothing reaches a real network.
'use strict';

const { callable } = require('./internal/callable');
const { isIP, isIPv4, isIPv6, readTarget } = require('./internal/net/addresses');
const { Server } = require('./internal/net/server');
const { Socket } = require('./internal/net/socket');
const { refusing } = require('./internal/refusing');

/** @param {...any} values */
function connect(...values) {
  const { options } = readTarget(values);
  const socket = new Socket(options);
  if (options.timeout) socket.setTimeout(options.timeout);
  return socket.connect(...values);
}

module.exports = {
  Server: callable(Server),
  Socket: callable(Socket),
  connect,
  createConnection: connect,
  createServer: (/** @type {unknown[]} */ ...values) => new Server(...values),
  isIP,
  isIPv4,
  isIPv6,
  ...refusing('net', `BlockList SocketAddress getDefaultAutoSelectFamily getDefaultAutoSelectFamilyAttemptTimeout
    setDefaultAutoSelectFamily setDefaultAutoSelectFamilyAttemptTimeout`),
};
