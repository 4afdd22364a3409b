// A signal removes a listener, and a nested dispatch finishes first.
const controller = new AbortController();
const box = document.body.appendChild(document.createElement('div'));
box.addEventListener('outer', (e) => {
  box.dispatchEvent(new CustomEvent('inner', { bubbles: true, detail: 1 }));
  controller.abort();
  try { box.dispatchEvent(e); } catch (error) { console.log(error.name); }
  box.remove();
  console.log('outer', e.composedPath().length, e.currentTarget.tagName);
});
box.addEventListener('outer', () => console.log('never'), { signal: controller.signal });
document.addEventListener('inner', (e) => console.log('inner', e.detail));
document.addEventListener('outer', (e) => { e.preventDefault(); console.log('document', String(e.defaultPrevented)); }, { passive: true });
box.dispatchEvent(new Event('outer', { bubbles: true, cancelable: true }));
