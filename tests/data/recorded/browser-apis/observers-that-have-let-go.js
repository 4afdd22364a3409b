// A removed node is watched only until the next microtask. In Chromium, unobserve() drops the entries that wait.
const node = document.body.appendChild(document.createElement('div'));
new MutationObserver(() => console.log('mutation')).observe(document.body, { subtree: true, attributes: true });
node.remove();
setTimeout(() => {
  node.id = 'late';
  const first = new IntersectionObserver(() => { console.log('intersection'); second.unobserve(document.body); });
  const second = new IntersectionObserver(() => { console.log('intersection'); first.unobserve(document.body); });
  first.observe(document.body);
  second.observe(document.body);
}, 100);
