// needs: node >= 18
import('./lib/quick.mjs').then((m) => console.log(m.default));
process.nextTick(() => console.log('tick'));
(async () => { for (let i = 1; i <= 12; i++) console.log('step', await i); })();
setTimeout(async () => {
  await import('./lib/broken.mjs').catch((e) => console.log(e.message));
  await import('./lib/broken.mjs').catch((e) => console.log('again', e.message));
  await import('./lib/absent.mjs').catch((e) => console.log(e.code));
  console.log(await import('./lib/quick.mjs'));
}, 100);
