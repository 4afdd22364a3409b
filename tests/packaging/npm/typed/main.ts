// tickwise: host node@22
import { later } from './later.js';
import { later as same } from './later';

interface Job {
  id: number;
}

const job: Job = { id: 1 };
later<Job>(job, ({ id }) => console.log('later', id));
if (later === same) {
  setTimeout((): never => {
    throw new Error('on line 13');
  }, 100);
}
