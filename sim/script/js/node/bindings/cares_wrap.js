// Name lookups. The machine knows `localhost`, and that no name under `.invalid` or with an overlong label exists.
'use strict';

const { asBuffer } = require('../library/bytes');
const { shapeOf } = require('../library/shapes');
const { submit } = require('../system/libuv');

const ip = () => require('../system/ip');

/** @type {(request: any, name: string, family: number) => number} */
function getaddrinfo(request, name, family) {
  const isMissing = /(^|\.)invalid\.?$|[^.]{64}/i.test(name);
  if (!isMissing && name.toLowerCase() !== 'localhost') {
    unsupported(`looking up the name ${JSON.stringify(name)}`, 'start a server in the program, and use localhost');
  }
  const status = isMissing ? shapeOf('uv').UV_EAI_NONAME : 0;
  const finish = () => {
    const addresses = isMissing ? null : [family === 6 ? '::1' : '127.0.0.1'];
    request.oncomplete(status, addresses);
  };
  submit('dns.lookup', finish, { workMs: isMissing ? 5 : 0.3, isLookup: true });
  return 0;
}

/** @param {string} text */
function canonicalizeIP(text) {
  const version = text.includes(':') ? 6 : 4;
  const number = ip().parseIp(text, version);
  return number === undefined ? undefined : ip().formatIp(number, version);
}

module.exports = {
  /** To make a resolver is no use of one. */
  ChannelWrap: class ChannelWrap {
    cancel() {}
  },
  GetAddrInfoReqWrap: class GetAddrInfoReqWrap {},
  canonicalizeIP,
  convertIpv6StringToBuffer: (/** @type {string} */ text) =>
    asBuffer(Uint8Array.from(ip().digitsOf(ip().parseIp(text, 6) ?? 0n, 16, 8))),
  getaddrinfo,
};
