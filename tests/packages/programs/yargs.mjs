// tickwise: host node@24
import yargs from 'yargs';
const cli = () => yargs().scriptName('tool').exitProcess(false)
  .middleware(async (argv) => { await new Promise(setImmediate); argv.user = 'ada'; })
  .command('serve [port]', 'start the server', (y) => y.positional('port', { type: 'number', default: 80 }), async (argv) => {
    await new Promise((resolve) => setTimeout(resolve, 5));
    console.log('serving', argv.port, argv.user, argv.verbose);
  })
  .option('verbose', { alias: 'v', type: 'boolean' }).strict().fail((message) => { throw new Error(message); });
process.nextTick(() => console.log('tick'));
await cli().parseAsync(['serve', '8080', '-v']);
try { await cli().parseAsync(['serve', '--odd']); } catch (error) { console.log(error.message); }
console.log(await cli().getHelp());
