// What Node's parser makes of messages on which the versions of llhttp differ.
// needs: node >= 18
const { HTTPParser } = require('_http_common');
const messages = [
  'QUERY / HTTP/1.1\r\n\r\n',
  'GET / HTTP/1.1\n\n',
  'GET / HTTP/1.1\r\nA: b\r\n c\r\n\r\n',
  'GET /\xe9 HTTP/1.1\r\n\r\n',
  'GET / HTTP/1.1\r\nConnection: close\r\n\r\nGET',
  'PUT / HTTP/1.1\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n',
  'PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\nContent-Length: 1\r\n\r\n',
  'HTTP/1.1 20 OK\r\n\r\n',
  'HTTP/1.1 200 OK\n\n',
  'HTTP/1.1 304 Same\r\nContent-Length: 1\r\n\r\nx',
];
for (const message of messages) {
  const parser = new HTTPParser();
  parser.initialize(message.startsWith('HTTP') ? HTTPParser.RESPONSE : HTTPParser.REQUEST, {});
  const seen = [];
  parser[HTTPParser.kOnHeadersComplete] = (major, minor, headers, method) => void seen.push(`head ${method}`);
  parser[HTTPParser.kOnMessageComplete] = () => void seen.push('end');
  const result = parser.execute(Buffer.from(message, 'latin1'));
  console.log(...seen, ...(result.code ? [result.code, result.reason, result.bytesParsed] : [result]));
}
