const samples = Float64Array.from({ length: 400000 }, (_, i) => Math.sin(i));
setTimeout(() => console.log('deadline'), 10);
samples.sort();
setTimeout(() => console.log('after the work'), 1);
