'use strict';

const { Buffer } = require('../buffer');
const { refusing } = require('../internal/refusing');
const { submit } = require('../internal/system');

/** @param {AsyncIterable<string | Uint8Array>} stream */
async function text(stream) {
  const decoder = new (require('../../shared/text_encoding').TextDecoder)();
  let all = '';
  for await (const chunk of stream) all += typeof chunk === 'string' ? chunk : decoder.decode(chunk, { stream: true });
  return all + decoder.decode();
}

/** @param {AsyncIterable<string | Uint8Array>} stream */
async function json(stream) {
  return JSON.parse(await text(stream));
}

/** @param {AsyncIterable<string | Uint8Array>} stream */
async function buffer(stream) {
  const chunks = [];
  for await (const chunk of stream) chunks.push(Buffer.from(chunk));
  const all = Buffer.concat(chunks);
  // Node goes by way of a Blob, and Node 18 copies one that is large or in many pieces on the pool.
  if (host.major < 20 && (chunks.length >= 4 || all.length >= 4096)) {
    await new Promise((resolve) => submit('consumers.buffer', () => resolve(undefined)));
  }
  for (let step = 0; step < 4; step++) await undefined;
  return all;
}

module.exports = {
  text,
  json,
  buffer,
  ...refusing('consumers', 'arrayBuffer blob bytes'),
};
