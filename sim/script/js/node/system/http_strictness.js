// Where the llhttp that is compiled in, which may be as old as 8.1, and the parser of the host's own Node part ways on
// malformed messages. Each case gets Node's fault, or is refused.
'use strict';

/** @typedef {{ code: string, reason: string, position: number }} Fault */

/** @type {(first: string, second: string, code: string) => [number, RegExp, string, string]} */
const conflict = (first, second, code) =>
  [20, new RegExp(`\\n${first}:[^]*?\\n${second}:`, 'i'), code, `${second} can't be present with ${first}`];

/**
 * The first major that does not take something, its pattern, and the fault at the end of the match.
 * @type {[number, RegExp, string?, string?][]}
 */
const rules = [
  conflict('Content-Length', 'Transfer-Encoding', 'INVALID_TRANSFER_ENCODING'),
  conflict('Transfer-Encoding', 'Content-Length', 'INVALID_CONTENT_LENGTH'),
  [20, /^HTTP\/\d\.\d \d{0,2}(?=\D)/, 'INVALID_STATUS', 'Invalid status code'],
  [20, /^HTTP\/\d\.\d \d{3}(?=[^ \r])/, 'INVALID_STATUS', 'Invalid response status'],
  [20, /^HTTP\/\d\.\d \d{3} [^\r\n]*\n/, 'CR_EXPECTED', 'Missing expected CR after response line'],
  [20, /^[A-Z-]+ \S+ HTTP\/\d\.\d\n/, 'INVALID_VERSION', 'Expected CRLF after version'],
  [20, /^[A-Z-]+ \S+ HTTP\/\d\.\d\r(?=[^\n])/, 'STRICT', 'Expected CRLF after version'],
  [20, /\n[\w-]+: *[^\s][^\r\n]*(?=\n)/, 'CR_EXPECTED', 'Missing expected CR after header value'],
  [20, /\n(?=:)/, 'INVALID_HEADER_TOKEN', 'Invalid header token'],
  [18, /\n[\w-]+: *[^\s][^\r\n]*\r\n(?=[ \t])/, 'INVALID_HEADER_TOKEN', 'Unexpected whitespace after header value'],
  [20, /(?<!\r)\n/],
  [20, /^(?:RTSP|ICE)/],
  [10, /\n(?=[ \t:])|^HTTP\S* (?=\D)|: *\r(?=[^\n])|^HTTP[^\n]*\r(?=[^\n])/],
  [10, /\n(?:content-length|connection):[^\n]*\S *(?=\t)/i],
];

/** @type {typeof rules} */
const lenientRules = [[10, /\r(?=[^\n])|^HTTP\S* (?:\d{0,2}\D|\d{3}[^ \r\n])|\n[^:\n]*[ \t][^:\n]*:/]];

/** @type {(fault: Fault, text: string) => boolean} Whether the host may have another fault than llhttp's, or none. */
function isDoubtful({ code, position }, text) {
  if (host.major < 12) return position > 0 || !/METHOD|CONSTANT/.test(code);
  return /^\s*[\da-f]+[;\t\n]/i.test(text) || (host.major >= 20 && text.startsWith('Q'));
}

/** @type {Record<string, string>} */
const laterWords = {
  'Expected HTTP/': 'Expected HTTP/, RTSP/ or ICE/',
  'Invalid characters in url (strict mode)': 'Invalid characters in url',
  'Expected CRLF after chunk': 'Expected LF after chunk data',
};

/** @param {string} text It ends with what is odd. */
const refuse = (text) =>
  unsupported(`parsing HTTP that has ${JSON.stringify(text.slice(-30))}`, 'send well-formed HTTP/1.1');

/**
 * @param {string} text All of a head so far, or of what lies between two pieces of a body.
 * @param {Fault | undefined} own What llhttp has found, with its position in the text.
 * @param {boolean} isLenient
 * @returns {Fault | undefined}
 */
function faultIn(text, own, isLenient) {
  let first = own;
  for (const [since, pattern, code, reason = ''] of isLenient ? lenientRules : rules) {
    const match = host.major >= since ? pattern.exec(text) : null;
    const position = match ? match.index + match[0].length : Infinity;
    if (match && (!first || position < first.position || (first === own && position === first.position))) {
      first = { code: code ? `HPE_${code}` : '', reason, position };
    }
  }
  if (!first) return undefined;
  if (!first.code || (first === own && isDoubtful(own, text))) return refuse(text.slice(0, first.position + 1));
  return host.major >= 20 ? { ...first, reason: laterWords[first.reason] ?? first.reason } : first;
}

module.exports = { faultIn };
