const timer = setTimeout(() => console.log('fired'), 1);
clearTimeout(+timer);
console.log(Number.isNaN(+timer));
