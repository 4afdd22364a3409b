// Changes between two frames give one notification, after the frame callbacks, and a change back gives none.
const box = document.body.appendChild(document.createElement('div'));
box.style.cssText = 'width:10px;height:10px';
box.textContent = 'x';
new ResizeObserver(([entry]) => console.log('width', entry.contentRect.width)).observe(box);
new MutationObserver((records) => console.log('mutations', records.length)).observe(box, { attributes: true });
setTimeout(() => {
  box.style.width = '20px';
  box.style.width = '30px';
  box.style.width = '30px';
  requestAnimationFrame(() => { console.log('frame'); box.style.width = '40px'; });
}, 100);
setTimeout(() => { box.style.width = '50px'; console.log(box.offsetWidth); box.style.width = '40px'; }, 200);
