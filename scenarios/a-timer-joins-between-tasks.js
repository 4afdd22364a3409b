// title: In Chromium a delayed timer joins the queue between tasks
// description: The timer takes its place at the first gap between tasks after its deadline. Whether that is before
//   the second message is posted depends on when the first task ends.
// tickwise: host chromium

const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => {
  console.log(`message ${data}`);
  if (data === 1) port1.postMessage(2);
};
setTimeout(() => {
  setTimeout(() => console.log('timeout'), 1);
  port1.postMessage(1);
}, 100);
