console.log('pong sees', require('./ping').ready);
process.nextTick(() => console.log('pong tick', require('./ping').ready));
