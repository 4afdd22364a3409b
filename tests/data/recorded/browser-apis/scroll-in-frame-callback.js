// A scroll made in a frame callback is reported in the next frame.
document.body.style.height = '4000px';
onscroll = () => console.log('scroll', scrollY);
setTimeout(() => requestAnimationFrame(() => {
  scrollBy(0, 50);
  console.log('frame 1');
  requestAnimationFrame(() => console.log('frame 2'));
}), 100);
