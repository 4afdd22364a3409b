// An element's scroll event waits for the frame and does not bubble; an equal position fires none.
document.body.innerHTML = '<div id="pane" style="height:100px;overflow:auto"><div style="height:1000px"></div></div>';
pane.onscroll = () => console.log('pane', pane.scrollTop);
document.addEventListener('scroll', () => console.log('document bubble'));
document.addEventListener('scroll', () => console.log('document capture'), true);
setTimeout(() => {
  pane.scrollTop = 50;
  pane.scrollTop = 5000;
  console.log('now', pane.scrollTop);
  requestAnimationFrame(() => console.log('frame'));
}, 80);
setTimeout(() => { pane.scrollTop = 900; }, 200);
