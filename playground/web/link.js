// A link's fragment has the views' own fields (view, host, order, step), and after them those of a Work.

import { Refusal } from './protocol.js';

/** @typedef {import('./protocol.js').Program & {guess: string}} Work All that the visitor has typed or chosen. */

export const mostProgramBytes = 1 << 20;
export const tooLarge = 'the program is over the limit of 1 MiB; run it with npx tickwise';

const ownFields = ['as', 'hosts', 'guess', 'code'];

/** @param {string} text */
async function compress(text) {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} code */
async function expand(code) {
  const bytes = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const chunks = [];
  for (let size = 0; size <= mostProgramBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  throw new Refusal(tooLarge);
}

/** @param {[string, string][]} fields */
function joinFields(fields) {
  /** @param {string} value */
  const escape = (value) => encodeURIComponent(value.toWellFormed()).replace(/%40|%2C/g, decodeURIComponent);
  return fields.map(([name, value]) => `&${escape(name)}=${escape(value)}`).join('');
}

/**
 * The two halves of a fragment. The second is empty, or starts with "&".
 * @param {string} fragment
 */
export function splitFragment(fragment) {
  const fields = [...new URLSearchParams(fragment.slice(1))];
  return {
    position: `#${joinFields(fields.filter(([name]) => !ownFields.includes(name))).slice(1)}`,
    link: joinFields(fields.filter(([name]) => ownFields.includes(name))),
  };
}

/** @param {Work} work */
export async function linkOf({ text, kind, hosts, guess }) {
  const values = [kind, hosts.join(','), guess, await compress(text)];
  return joinFields(ownFields.flatMap((name, index) => (values[index] ? [[name, values[index]]] : [])));
}

/**
 * Rejects with a Refusal if the link is damaged.
 * @param {string} link
 * @returns {Promise<Work>}
 */
export async function workOf(link) {
  const [kind, hosts, guess, code] = ownFields.map((name) => new URLSearchParams(link).get(name) ?? '');
  const text = await expand(code).catch((error) => {
    if (error instanceof Refusal) throw error;
    throw new Refusal('the program in this link is damaged; the link may have been cut short when it was copied');
  });
  return { text, kind, hosts: hosts.split(',').filter(Boolean), guess };
}
