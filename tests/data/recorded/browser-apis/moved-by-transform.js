// A target that a transform moves out of view.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width:30px;height:30px';
new IntersectionObserver(([e]) => console.log(String(e.isIntersecting))).observe(box);
new ResizeObserver(() => console.log('resize')).observe(box);
setTimeout(() => { box.style.transform = 'translateY(5000px)'; }, 200);
