// tickwise: host node@24
import chalk, { Chalk, supportsColor } from 'chalk';
const forced = new Chalk({ level: 2 });
console.log(supportsColor, chalk.level, chalk.red('plain when piped'));
setTimeout(() => console.log(JSON.stringify(forced.hex('#ff8800').underline('timer'))), 5);
process.nextTick(() => console.log(JSON.stringify(forced.bold.red('tick', forced.blue('nested'), 'again'))));
await Promise.resolve();
console.log(JSON.stringify(forced.bgGreen('two\nlines')));
