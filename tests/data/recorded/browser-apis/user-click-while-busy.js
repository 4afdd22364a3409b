// input: click #b at 100ms
// input: click #b at 130ms
const b = document.createElement('button'); b.id = 'b'; b.textContent = 'Go'; document.body.append(b);
let n = 0;
b.onclick = async () => { const i = ++n; console.log('click', i); b.textContent = 'Working'; await new Promise((r) => requestAnimationFrame(() => setTimeout(r))); console.log('painted', i); };
setTimeout(() => { console.log('long'); setTimeout(() => console.log('timer')); scheduler.postTask(() => console.log('blocking'), { priority: 'user-blocking' }); requestAnimationFrame(() => console.log('frame')); const t = performance.now(); while (performance.now() - t < 200); console.log('long end'); }, 60);
