// A sentinel at the end of a scrolling list.
document.body.innerHTML = '<div id="list" style="height:100px;overflow-y:scroll;border:1px solid"><div style="height:400px"></div><div id="sentinel" style="height:10px"></div></div>';
new IntersectionObserver(([e]) => console.log('sentinel', String(e.isIntersecting)), { root: list, threshold: 0.5 }).observe(sentinel);
list.addEventListener('scroll', () => console.log('scroll'));
setTimeout(() => { list.scrollTop = list.scrollHeight; }, 200);
