const a = new BroadcastChannel('x'), b = new BroadcastChannel('x'); b.onmessage = (e) => { console.log('broadcast', e.data); b.close(); };
const { port1, port2 } = new MessageChannel();
port1.onmessage = (e) => { console.log('port', e.data); if (e.data < 3) port2.postMessage(e.data + 1); else port1.close(); Promise.resolve().then(() => console.log('micro')); };
addEventListener('message', (e) => { console.log('window', e.data.n); if (e.data.n < 2) postMessage({ n: e.data.n + 1 }, location.origin); });
setTimeout(() => { setTimeout(() => console.log('timeout')); a.postMessage(1); a.postMessage(2); port2.postMessage(1); const o = { n: 1 }; window.postMessage(o, '*'); o.n = 9; try { postMessage(() => {}); } catch (e) { console.log(e.name); } }, 80);
