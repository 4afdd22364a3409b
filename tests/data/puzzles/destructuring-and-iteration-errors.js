// needs: node >= 18
const report = (e) => console.log(e.name, e instanceof TypeError);
(async () => { const { data } = await Promise.resolve(); })().catch(report);
(async () => { for await (const x of 5) console.log(x); })().catch(report);
Promise.all(7).catch(report);
Promise.any([]).catch((e) => console.log(e.name, e.message, e.errors));
Promise.any([Promise.reject(1), Promise.reject(2)]).catch((e) => console.log(String(e), e.errors));
