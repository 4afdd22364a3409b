// Source maps are looked up by these.
const placeIn = (error, depth) => /:(\d+:\d+)\)?$/.exec(error.stack.split('\n').filter((line) => /:\d+\)?$/.test(line))[depth])[1];
function here() {
  console.log(placeIn(new Error(), 1));
  return here;
}
const owner = { here, Here: here, inner: { here } };
here();
owner.inner.here(1, here ());
owner['here']()();
void new owner.Here();
console.log(placeIn(Error('called'), 0), placeIn(new Error('made'), 0));
try {
  owner.missing.member;
} catch (error) {
  console.log(placeIn(error, 0));
}
