// tickwise: host node@24
const dayjs = require('dayjs');
dayjs.extend(require('dayjs/plugin/utc'));
dayjs.extend(require('dayjs/plugin/duration'));
dayjs.extend(require('dayjs/plugin/relativeTime'));
const start = dayjs.utc('2024-01-31T10:00:00Z');
const began = dayjs();
setTimeout(() => console.log('waited', dayjs().diff(began) >= 25, began.fromNow()), 30);
Promise.resolve().then(() => console.log(start.add(1, 'month').format('ddd, D MMM YYYY HH:mm')));
process.nextTick(() => console.log(dayjs.duration(90, 'minutes').humanize(), start.endOf('week').toISOString()));
console.log(start.from(start.subtract(3, 'day')));
