// A scroll in the first script.
document.body.style.height = '3000px';
addEventListener('scroll', () => console.log('scroll'));
requestAnimationFrame(() => console.log('frame'));
scrollTo(0, 100);
console.log(scrollY);
