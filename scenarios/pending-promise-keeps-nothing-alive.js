// title: A pending promise does not keep Node alive
// description: Only timers, requests and open handles keep the loop going. With none left, Node exits normally, and
//   the await never resumes.
// tickwise: host node

process.on('exit', (code) => console.log(`exit ${code}`));
(async () => {
  console.log('waiting');
  await new Promise(() => {});
  console.log('resumed');
})();
