// Reading a Blob takes microtasks for each part that it was made of, and its stream gives the parts one by one.
// needs: node >= 18
async function count(read) {
  let steps = 0, isDone = false;
  const result = read().finally(() => (isDone = true));
  while (!isDone && steps < 50) await steps++;
  console.log(steps, await result);
}
(async () => {
  const nested = new Blob([new Blob(['a', 'bb']), 'ccc']);
  for (const blob of [new Blob([]), new Blob(['a']), nested, nested.slice(3, 5), new Blob([...'abcde'])]) {
    await count(() => blob.text());
  }
  for await (const chunk of nested.stream().pipeThrough(new TextDecoderStream())) console.log(chunk);
  const url = URL.createObjectURL(nested);
  const { resolveObjectURL } = require('buffer');
  console.log(resolveObjectURL(url).size, URL.revokeObjectURL(url), resolveObjectURL(url));
})();
