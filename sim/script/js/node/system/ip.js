// IP addresses as numbers, and the text that the system gives for them.
'use strict';

/** An IPv4 address has the number of its IPv6 form, which begins with this. */
const mapped = 0xffffn << 32n;

const octet = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const dotted = new RegExp(`^${octet}(?:\\.${octet}){3}$`);

/** @type {(text: string, version: number) => bigint | undefined} Undefined if it is no address of that version. */
function parseIp(text, version) {
  if (version === 4) {
    return dotted.test(text) ? text.split('.').reduce((sum, part) => (sum << 8n) | BigInt(part), 0xffffn) : undefined;
  }
  const plain = text.split('%')[0].replace(/(?<=:)\d+\.[\d.]+$/, (tail) => {
    const number = parseIp(tail, 4);
    return number === undefined ? '?' : number.toString(16).replace(/^.{4}(.{4})/, '$1:');
  });
  const [head, tail, ...more] = plain.split('::').map((half) => (half ? half.split(':') : []));
  const gap = 8 - head.length - (tail?.length ?? 0);
  if (more.length > 0 || (tail ? gap < 1 : gap !== 0)) return undefined;
  const groups = [...head, ...Array(gap).fill('0'), ...(tail ?? [])];
  if (!groups.every((group) => /^[\da-f]{1,4}$/i.test(group))) return undefined;
  return groups.reduce((sum, group) => (sum << 16n) | BigInt(`0x${group}`), 0n);
}

const isMapped = (/** @type {bigint} */ number) => number >> 32n === mapped >> 32n;

/** @type {(number: bigint, count: number, bits: number) => number[]} Its last so many digits of that size. */
const digitsOf = (number, count, bits) =>
  Array.from({ length: count }, (_, index) => Number(BigInt.asUintN(bits, number >> BigInt(index * bits)))).reverse();

/** @type {(number: bigint, version: number) => string} */
function formatIp(number, version) {
  const inDots = digitsOf(number, 4, 8).join('.');
  if (version === 4) return inDots;
  if (isMapped(number)) return `::ffff:${inDots}`;
  if (number >> 32n === 0n && number >> 16n !== 0n) return `::${inDots}`;
  const text = digitsOf(number, 8, 16).map((group) => group.toString(16)).join(':');
  const zeros = [...text.matchAll(/:?\b0(?::0\b)+:?/g)];
  const [longest] = zeros.sort((a, b) => b[0].split('0').length - a[0].split('0').length);
  return longest ? `${text.slice(0, longest.index)}::${text.slice(longest.index + longest[0].length)}` : text;
}

module.exports = { digitsOf, formatIp, parseIp };
