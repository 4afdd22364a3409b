// title: refresh starts the wait again
// description: A refreshed timer counts its whole delay again from that moment, which is how an idle timeout is
//   pushed back.
// tickwise: host node

const idle = setTimeout(() => console.log('idle'), 150);
setTimeout(() => {
  console.log('activity');
  idle.refresh();
}, 100);
setTimeout(() => console.log('200 ms'), 200);
