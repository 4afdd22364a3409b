setTimeout(() => console.log('deadline'), 6);
(1234567.891).toLocaleString();
setTimeout(() => console.log('after the work'), 1);
