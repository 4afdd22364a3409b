import { nextTick } from 'process';

class Base {
  set field(_value: number) {
    console.log('setter');
  }
}
new (class extends Base {
  field = 1;
})();

(async function (this: unknown) {
  console.log(this === undefined ? 'strict' : 'sloppy');
  for (const turn of [1, 2, 3]) console.log('await', await turn);
})();
import('./lazy').then(() => console.log('imported'));
nextTick(() => console.log('tick'));
