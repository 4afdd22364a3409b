// Disconnecting between the frame and the observer's task.
const observer = new IntersectionObserver(() => console.log('callback'));
const taker = new IntersectionObserver(() => console.log('never'));
setTimeout(() => {
  observer.observe(document.body);
  taker.observe(document.body);
  requestAnimationFrame(() => setTimeout(() => { observer.disconnect(); console.log('taken', taker.takeRecords().length); }));
}, 120);
