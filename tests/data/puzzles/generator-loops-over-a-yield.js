// needs: node >= 12
const drive = (steps, value) => {
  const step = steps.next(value);
  return step.done ? step.value : Promise.resolve(step.value).then((result) => drive(steps, result));
};
function* report() {
  try {
    users: for (const [name, tags] of Object.entries(yield Promise.resolve({ ann: 'ab', bo: 'c' }))) {
      for (const tag of yield tags) {
        console.log(name, tag);
        continue users;
      }
    }
    for (const key in yield { last: 1 }) console.log(key);
  } finally {
    console.log('finally');
  }
}
drive(report()).then(() => console.log('done'));
const abandoned = report();
abandoned.next();
console.log(abandoned.return('early').value);
Promise.resolve().then(() => console.log('first')).then(() => console.log('second'));
