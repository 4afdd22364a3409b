// console.log calls whatever `write` the program has put on standard output.
const { write } = process.stdout;
const captured = [];
process.stdout.write = (text) => captured.push(text);
console.log('script');
setTimeout(() => {
  console.info('timer', 1);
  process.stdout.write = write;
  console.log(captured);
});
