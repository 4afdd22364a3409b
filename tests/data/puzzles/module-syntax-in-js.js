// needs: node >= 22
import { EventEmitter, once } from 'events';
const emitter = new EventEmitter();
process.nextTick(() => emitter.emit('ready', 1, 2));
console.log(await once(emitter, 'ready'));
