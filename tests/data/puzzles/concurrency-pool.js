const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function pool(limit, jobs) {
  const running = new Set();
  for (const [name, ms] of jobs) {
    console.log('start', name);
    const job = sleep(ms).then(() => { console.log('done', name); running.delete(job); });
    running.add(job);
    if (running.size >= limit) await Promise.race(running);
  }
  await Promise.all(running);
}
pool(2, [['a', 100], ['b', 30], ['c', 40], ['d', 70]]).finally(() => console.log('all done'));
