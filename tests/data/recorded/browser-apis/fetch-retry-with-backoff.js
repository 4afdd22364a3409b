const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
async function get(url, tries) { for (let i = 1; ; i++) { const r = await fetch(new URL(url, location.href), { signal: AbortSignal.timeout(5000) }); console.log(url, r.status, r.type, new URL(r.url).pathname); if (r.ok) return r.json(); if (i === tries) throw new Error(r.statusText); await sleep(5 * i); } }
Promise.allSettled([get('/nope', 2), get('data.json?x=1', 1)]).then((r) => console.log(r.map((x) => x.status).join(), new Response().type));
