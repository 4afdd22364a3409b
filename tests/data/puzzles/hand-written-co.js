function run(generator) {
  const it = generator();
  return new Promise((resolve, reject) => {
    (function step(method, input) {
      let result;
      try { result = it[method](input); } catch (e) { return reject(e); }
      if (result.done) return resolve(result.value);
      Promise.resolve(result.value).then((v) => step('next', v), (e) => step('throw', e));
    })('next');
  });
}
run(function* () { console.log('co', yield 1); try { yield Promise.reject('no'); } catch (e) { console.log('co', e); } return 'co done'; }).then(console.log);
(async () => { console.log('async', await 1); try { await Promise.reject('no'); } catch (e) { console.log('async', e); } return 'async done'; })().then(console.log);
