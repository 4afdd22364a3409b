// tickwise: host node@24
const EventEmitter = require('eventemitter3');
const { once } = require('events');
const bus = new EventEmitter();
bus.on('job', async function (id) { console.log(this.name, 'starts', id); await null; console.log(this.name, 'ends', id); }, { name: 'worker' });
bus.once('job', (id) => process.nextTick(() => console.log('first was', id)));
once(bus, 'drain').then((values) => console.log('drained', values, bus.eventNames()));
bus.emit('job', 1);
setImmediate(() => { bus.emit('job', 2); bus.emit('drain', 2); console.log(bus.emit('error', new Error('unheard'))); });
