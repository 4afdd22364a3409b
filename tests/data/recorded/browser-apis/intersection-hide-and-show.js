// Only changes that last until a frame are seen.
const box = document.body.appendChild(document.createElement('div'));
box.textContent = 'Card';
new IntersectionObserver((entries) => console.log(entries.map((e) => `${e.isIntersecting} ${e.intersectionRatio}`).join())).observe(box);
setTimeout(() => { box.style.display = 'none'; box.style.display = ''; console.log('flicker'); }, 120);
setTimeout(() => { box.style.display = 'none'; console.log('hide'); }, 200);
