// needs: node >= 24
import('node:fs');
setTimeout(() => console.log('timeout'));
setImmediate(() => console.log('immediate'));
