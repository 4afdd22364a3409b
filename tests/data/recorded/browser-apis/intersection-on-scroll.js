// Scrolling brings a target into view: scroll, frame, then the observer.
document.body.innerHTML = '<p>Intro</p><div style="height:3000px"></div><div id="end" style="height:20px">End</div>';
new IntersectionObserver(([entry]) => console.log('visible', String(entry.isIntersecting))).observe(end);
addEventListener('scroll', () => console.log('scroll'));
setTimeout(() => {
  scrollTo(0, 2800);
  requestAnimationFrame(() => console.log('frame'));
}, 150);
