// Observing again gives a new first notification, and an observer that disconnects in the frame gets none.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width:40px;height:40px;padding:5px';
const second = new ResizeObserver(() => console.log('never'));
const first = new ResizeObserver(([entry]) => console.log(entry.contentRect.width, entry.borderBoxSize[0].inlineSize));
first.observe(box);
second.observe(box);
requestAnimationFrame(() => second.disconnect());
setTimeout(() => { console.log('same'); first.observe(box); }, 150);
setTimeout(() => { console.log('again'); first.unobserve(box); first.observe(box); }, 250);
setTimeout(() => { console.log('removed'); box.remove(); }, 350);
