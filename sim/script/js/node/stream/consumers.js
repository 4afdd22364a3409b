'use strict';

const { Buffer } = require('../buffer');
const { refusing } = require('../internal/refusing');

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
  for (let step = 0; step < 4; step++) await undefined;  // Node goes by way of a Blob.
  return Buffer.concat(chunks);
}

module.exports = {
  text,
  json,
  buffer,
  ...refusing('consumers', 'arrayBuffer blob bytes'),
};
