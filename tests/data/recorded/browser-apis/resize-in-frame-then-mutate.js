const a = document.body.appendChild(document.createElement('div')); a.style.cssText = 'width:10px;height:10px';
const first = new ResizeObserver(() => { console.log('first'); a.dataset.x = 1; first.disconnect(); requestAnimationFrame(() => { console.log('frame'); a.remove(); }); });
new ResizeObserver((e) => console.log('second', e[0].contentRect.width, e[0].borderBoxSize[0].blockSize)).observe(a);
first.observe(a, { box: 'border-box' });
new MutationObserver(() => console.log('mutation')).observe(a, { attributes: true });
