// A refused TCP connection is reported in poll; a missing Unix socket in the pending phase, ahead of the poll.
const net = require('net');
const report = (label) => (error) => console.log(label, error.code, error.syscall, error.address === '127.0.0.1');
const server = net.createServer().listen(0, '127.0.0.1', () => {
  const { port } = server.address();
  server.close(() => {
    net.connect(port, '127.0.0.1').on('error', report('tcp')).on('close', (hadError) => console.log('close', hadError));
    net.connect(`${__dirname}/missing.sock`).on('error', (error) => {
      report('unix')(error);
      process.nextTick(() => console.log('tick'));
    });
  });
});
