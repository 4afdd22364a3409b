// A Unix socket behaves as a TCP one does.
// needs: node >= 18
const net = require('net');
const path = require('os').tmpdir() + '/nl-' + process.pid + '.sock';
const server = net.createServer((s) => { s.on('data', (d) => console.log('server', `${d}`)).on('end', () => console.log('server end')).on('close', () => console.log('server close')); s.write('hi'); server.close(); });
server.listen(path, () => { const c = net.connect(path, () => console.log('connect')); c.on('data', (d) => { console.log(`${d}`); c.end('bye'); setImmediate(() => console.log('imm')); }).on('finish', () => console.log('finish')).on('close', () => console.log('close')); });
