setTimeout(() => console.log('deadline'), 20);
/^(\w+\s?)*$/.test('an input that takes a while ok!');
setTimeout(() => console.log('after the work'), 1);
