// A data: URL is a module like any other.
// needs: node >= 22
import five from 'data:text/javascript;base64,ZXhwb3J0IGRlZmF1bHQgNQ==';
let generation = 0;
(function count() {
  if (++generation < 20) queueMicrotask(count);
})();
const { default: four } = await import('data:text/javascript,console.log("body");export default 4');
console.log(five, four, generation);
