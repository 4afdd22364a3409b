const domain = require('domain');
const EventEmitter = require('events');
const d = domain.create();
d.on('error', (e) => console.log('domain', e.message, e.domainThrown));
let emitter;
d.run(() => {
  emitter = new EventEmitter();
  setTimeout(() => { process.nextTick(() => console.log('tick')); throw new Error('in a timer'); }, 5);
});
setTimeout(() => { emitter.emit('error', new Error('emitted')); console.log('goes on'); }, 40);
