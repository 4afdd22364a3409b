const state = Array.from({ length: 30000 }, (_, i) => ({ id: i, at: new Date(i), seen: new Set([i]) }));
setTimeout(() => console.log('deadline'), 10);
structuredClone(state);
setTimeout(() => console.log('after the work'), 1);
