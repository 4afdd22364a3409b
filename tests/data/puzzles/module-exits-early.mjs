import process from 'node:process';
import { nextTick } from 'process';
process.on('exit', (code) => console.log('exit', code));
nextTick(() => console.log('never'));
setTimeout(() => process.exit(), 2);
await new Promise(() => {});
