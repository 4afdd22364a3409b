const box = document.createElement('div');
box.textContent = 'hello'; box.style.width = '100px';
document.body.appendChild(box);
let n = 0;
new ResizeObserver(([e]) => { console.log('resize', e.contentRect.width, e.contentBoxSize[0].inlineSize); Promise.resolve().then(() => console.log('micro')); }).observe(box);
new MutationObserver(() => console.log('mutation')).observe(box, { attributeFilter: ['style'] });
(function step() { box.style.width = 100 + n * 10 + 'px'; console.log('width', box.offsetWidth, getComputedStyle(box).width, box.getBoundingClientRect().width); if (++n < 3) requestAnimationFrame(step); })();
