performance.mark('start');
setTimeout(() => {
  const end = performance.mark('end', { detail: 3 });
  const m = performance.measure('wait', 'start', 'end');
  console.log(m.name, m.entryType, m.duration >= 15, end.duration, end.detail);
  console.log(performance.getEntriesByType('mark').map((e) => e.name).join(), performance.getEntriesByName('wait').length);
  console.log(performance.measure('fixed', { start: 2, duration: 5 }).duration);
  performance.clearMarks('start');
  try { performance.measure('again', 'start'); } catch (e) { console.log(e.name); }
}, 20);
