// An image in a template waits to be inserted, one that has loaded is at hand, and an empty src or a text is an error.
const settled = (element) => new Promise((resolve) => { element.onload = element.onerror = (e) => resolve(e.type); });
const template = document.createElement('template');
template.innerHTML = '<img src="lib/dot.svg" onload="console.log(\'from the template\'); next()">';
setTimeout(() => { console.log('insert'); document.body.append(template.content); }, 100);
async function next() {
  const again = Object.assign(new Image(), { src: 'lib/dot.svg' });
  console.log(again.complete, await settled(again));
  for (const src of ['', 'data.json']) console.log(await settled(Object.assign(new Image(), { src })));
  console.log(await settled(document.body.appendChild(Object.assign(document.createElement('script'), { src: '' }))));
  const style = Object.assign(document.createElement('style'), { textContent: 'p { color: red }' });
  console.log('style', await settled(document.body.appendChild(style)));
}
