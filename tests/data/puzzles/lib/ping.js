exports.ready = false;
Promise.resolve().then(() => console.log('ping promise'));
require('./pong');
exports.ready = true;
