document.body.innerHTML = '<div style="height:3000px"></div><div id="end" style="height:50px"></div>';
addEventListener('scroll', () => console.log('scroll', scrollY > 0), { passive: true });
new IntersectionObserver((e) => { console.log('visible', e[0].isIntersecting); }, { threshold: 0.5, rootMargin: '10px' }).observe(end);
setTimeout(() => { end.scrollIntoView(); requestAnimationFrame(() => { console.log('frame'); setTimeout(() => console.log('timeout')); document.documentElement.scrollTop = 0; }); }, 150);
