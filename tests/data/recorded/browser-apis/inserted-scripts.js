// An inserted inline script runs inside the insertion, with no checkpoint after it; a module runs in a later task.
function add(text, type) {
  const script = document.createElement('script');
  if (type) script.type = type;
  script.textContent = text;
  document.body.append(script);
}
setTimeout(() => {
  setTimeout(() => console.log('timeout before'), 0);
  add('console.log("module")', 'module');
  add('queueMicrotask(() => console.log("microtask")); console.log("classic")');
  setTimeout(() => console.log('timeout after'), 0);
  console.log('end');
}, 60);
