// Since Node 22, a subscriber hears of each line before it is printed, and may change it.
// needs: node >= 18
console.log('before');
require('diagnostics_channel').subscribe('console.log', (values) => values.push('heard'));
console.log('after', console instanceof console.Console);
