// A fragment scrolls to its element, and a page that gets shorter scrolls back.
document.body.innerHTML = '<div id="tall" style="height: 3000px"></div><div id="far" style="height: 10px"></div>';
addEventListener('scroll', () => console.log('scroll', scrollY > 0));
setTimeout(() => { location.hash = 'far'; }, 100);
setTimeout(() => tall.remove(), 300);
