console.log('quick');
process.nextTick(() => console.log('quick tick'));
Promise.resolve().then(() => console.log('quick promise'));
export default 'quick value';
