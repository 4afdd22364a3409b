// needs: node >= 18
let step = 0;
(function count() {
  if (++step < 40) Promise.resolve().then(count);
})();
import('node:os').then(({ EOL }) => console.log(step, 'prefixed', EOL.length));
import('path').then(() => console.log(step, 'bare'));
import('node:unheard-of').catch(({ code }) => console.log(step, code));
