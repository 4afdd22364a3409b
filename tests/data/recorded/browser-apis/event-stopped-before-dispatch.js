// An event that was stopped before its dispatch, at a plain target and at a node.
for (const [name, target] of Object.entries({ plain: new EventTarget(), node: document.body })) {
  target.addEventListener('ping', (event) => console.log(name, event.how));
  for (const how of ['stopPropagation', 'stopImmediatePropagation']) {
    const event = Object.assign(new Event('ping'), { how });
    event[how]();
    target.dispatchEvent(event);
  }
}
console.log('end');
