// title: await once can miss an event
// description: Both events are emitted in one go, and the function resumes only afterwards. Its second wait starts
//   too late, and the process simply ends.
// tickwise: host node

const { EventEmitter, once } = require('events');

const job = new EventEmitter();
(async () => {
  await once(job, 'start');
  console.log('started');
  await once(job, 'finish');
  console.log('finished');
})();
job.emit('start');
job.emit('finish');
console.log('emitted');
