// A request from a frame callback's microtask waits for the next frame; a mutation does not.
const box = document.body.appendChild(document.createElement('div'));
new MutationObserver(() => console.log('mutation')).observe(box, { attributes: true });
requestAnimationFrame(async () => {
  box.hidden = true;
  await null;
  requestAnimationFrame(() => console.log('next frame'));
  console.log('first');
});
requestAnimationFrame(() => console.log('second'));
