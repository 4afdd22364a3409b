// needs: node >= 12
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
async function* pages() {
  try {
    for (let page = 1; ; page++) { await sleep(2); yield [page, page * 10]; }
  } finally {
    console.log('closing');
    await sleep(5);
    console.log('closed');
  }
}
async function* rows() { for await (const page of pages()) yield* page; }
(async () => {
  outer: for await (const row of rows()) {
    for await (const [index, mark] of Object.entries(['a', 'b'])) {
      console.log(row, index, mark);
      if (row === 2) break outer;
      if (row === 10) continue outer;
    }
  }
  console.log('after');
})();
