// tickwise: host node@24
const fs = require('fs');
const dotenv = require('dotenv');
const file = `${require('os').tmpdir()}/settings-${process.pid}.env`;
fs.writeFile(file, 'SHOP_DELAY=15\nSHOP_NAME="two words" # a note\nexport SHOP_KEY=\'a=b\'\n', () => {
  console.log(dotenv.config({ path: file, quiet: true }).parsed);
  setTimeout(() => fs.unlink(file, () => console.log(dotenv.config({ path: file, quiet: true }).error.code)), process.env.SHOP_DELAY);
  process.nextTick(() => console.log(process.env.SHOP_NAME));
});
console.log(process.env.SHOP_NAME, dotenv.parse(Buffer.from('A=1')));
