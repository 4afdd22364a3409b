// needs: node >= 16
const items = Array.from({ length: 50 }, (_, i) => i);
let total = 0;
(function slice() {
  const deadline = performance.now() + 200;
  while (items.length > 0 && performance.now() < deadline) total += items.pop();
  console.log('left', items.length, total);
  if (items.length > 0) setImmediate(slice);
})();
