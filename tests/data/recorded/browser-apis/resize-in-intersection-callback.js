// A resize made by an IntersectionObserver is reported in the next frame.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'position:absolute;top:20px;left:0;width:30px;height:30px;background:red';
new ResizeObserver(([e]) => console.log('resize', e.contentRect.height)).observe(box);
new IntersectionObserver(([e]) => {
  console.log('intersecting', String(e.isIntersecting));
  if (e.isIntersecting) { box.style.height = '60px'; box.style.top = '-500px'; }
}).observe(box);
