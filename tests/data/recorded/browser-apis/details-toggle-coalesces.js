// Changes to `open` share one toggle event.
const details = document.body.appendChild(document.createElement('details'));
details.ontoggle = (e) => console.log('toggle', e.oldState, e.newState);
setTimeout(() => {
  details.open = true;
  setTimeout(() => console.log('timeout'), 0);
  details.open = false;
  details.open = true;
  console.log('end');
}, 80);
