const show = async (name, action) => { try { console.log(name + ' ' + await action()); } catch (error) { console.log(name + ' throws ' + error.name); } };
(async () => {
  const api = { setTimeout, fetch, requestAnimationFrame, queueMicrotask };
  await show('setTimeout', () => (api.setTimeout(() => {}), 'works'));
  await show('fetch', async () => (await api.fetch('lib/data.json'), 'works'));
  await show('requestAnimationFrame', () => (api.requestAnimationFrame(() => {}), 'works'));
  await show('queueMicrotask', () => (api.queueMicrotask(() => {}), 'works'));
})();
