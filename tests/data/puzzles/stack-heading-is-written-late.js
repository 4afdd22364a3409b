class QueueError extends Error {
  constructor(message) {
    super(message);
    this.name = 'QueueError';
  }
}
const headingOf = (error) => error.stack.split('\n')[0];
const [unread, read] = [new Error('first'), new Error('first')];
headingOf(read);
for (const error of [unread, read]) error.message = 'second';
Promise.reject(new QueueError('full')).catch((error) => console.log(headingOf(error), headingOf(unread), headingOf(read)));
const { log } = console;
console.log = (...values) => log('spied', ...values);
console.count('turn');
