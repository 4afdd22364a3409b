// An IntersectionObserver is called by a task behind those that the frame queued.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width:50px;height:50px';
setTimeout(() => {
  new IntersectionObserver(([entry]) => console.log('intersection', String(entry.isIntersecting))).observe(box);
  new ResizeObserver(() => console.log('resize')).observe(box);
  requestAnimationFrame(() => {
    console.log('frame');
    setTimeout(() => console.log('timeout from frame'), 0);
    requestAnimationFrame(() => console.log('next frame'));
  });
}, 80);
