// input: click #b at 100ms
const b = document.createElement('button'); b.id = 'b'; b.textContent = 'Go'; document.body.append(b);
let clicked = false; b.addEventListener('click', (e) => { clicked = true; b.disabled = true; console.log('click', e.isTrusted, document.visibilityState, document.hidden); }, { once: true });
(async () => { while (!clicked) { const t = Date.now(); while (Date.now() - t < 5); await new Promise((r) => setTimeout(r)); } console.log('stopped'); })();
