// The first print sets up the stream, which gives the pool time to write first.
require('fs').write(1, 'pool\n', () => console.log('written'));
console.log('main');
