// title: The loser of a race still runs
// description: Promise.race settles with the first result and stops nothing. The slower timer fires all the same.
// tickwise: host node, host browser

const after = (ms, name) =>
  new Promise((resolve) => {
    setTimeout(() => {
      resolve(name);
      console.log(`${name} fired`);
    }, ms);
  });

Promise.race([after(10, 'hare'), after(100, 'tortoise')])
  .then((name) => console.log(`${name} won`));
