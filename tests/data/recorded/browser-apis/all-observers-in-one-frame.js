// Scroll, frame callback, resize and intersection, each with a microtask.
const box = document.createElement('div');
box.style.cssText = 'width:100px;height:2000px';
const note = (name) => () => { console.log(name); queueMicrotask(() => console.log('microtask', name)); };
setTimeout(() => {
  new MutationObserver(note('mutation')).observe(document.body, { childList: true });
  document.body.append(box);
  new IntersectionObserver(note('intersection 1')).observe(box);
  new IntersectionObserver(note('intersection 2')).observe(box);
  new ResizeObserver(note('resize')).observe(box);
  requestAnimationFrame(note('frame'));
  document.addEventListener('scroll', note('scroll'));
  document.documentElement.scrollTop = 10;
}, 100);
