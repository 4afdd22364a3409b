const box = document.createElement('div');
box.style.cssText = 'width:100px;height:100px;overflow:auto';
box.innerHTML = '<div style="height:1000px">content</div>';
document.body.append(box);
setTimeout(() => {
  new IntersectionObserver((e) => console.log('intersect', e[0].isIntersecting)).observe(box);
  new ResizeObserver((e) => { console.log('resize', e[0].contentRect.height); requestAnimationFrame(() => console.log('frame from resize')); setTimeout(() => console.log('timeout from resize')); }).observe(box);
  box.onscroll = () => { console.log('scroll', box.scrollTop); requestAnimationFrame(() => console.log('frame from scroll')); };
  requestAnimationFrame(() => { console.log('frame'); const c = new MessageChannel(); c.port1.onmessage = () => console.log('after paint'); c.port2.postMessage(0); });
  box.scrollBy(0, 40);
}, 100);
