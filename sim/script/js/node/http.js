// HTTP/1 servers and their clients, over the sockets of `net`.
'use strict';

if (host.major < 12) unsupported('http on Node 10');

const { callable } = require('./internal/callable');
const { Agent } = require('./internal/http/agent');
const { validateHeaderName, validateHeaderValue } = require('./internal/http/headers');
const { IncomingMessage } = require('./internal/http/incoming');
const { OutgoingMessage } = require('./internal/http/outgoing');
const { methods } = require('./internal/http/parser');
const { ClientRequest } = require('./internal/http/request');
const { STATUS_CODES, ServerResponse } = require('./internal/http/response');
const { Server } = require('./internal/http/server');

module.exports = {
  Agent: callable(Agent),
  ClientRequest,
  IncomingMessage,
  METHODS: [...methods].sort(),
  OutgoingMessage,
  STATUS_CODES,
  Server: callable(Server),
  ServerResponse,
  createServer: (/** @type {unknown[]} */ ...values) => new Server(...values),
  get: (/** @type {unknown[]} */ ...values) => new ClientRequest(...values).end(),
  globalAgent: new Agent(host.major >= 19 ? { keepAlive: true, timeout: 5000 } : {}),
  request: (/** @type {unknown[]} */ ...values) => new ClientRequest(...values),
  validateHeaderName,
  validateHeaderValue,
};
