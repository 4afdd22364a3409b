let first;
requestAnimationFrame((t) => { first = t; console.log('a', t <= performance.now() + 20); const s = performance.now(); while (performance.now() - s < 30); setTimeout(() => console.log('timeout')); requestAnimationFrame((u) => console.log('next', u > t)); });
requestAnimationFrame((t) => console.log('b', t === first));
