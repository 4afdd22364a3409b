// tickwise: host node@24
import { Command, Option } from 'commander';
const program = new Command('deploy').version('1.2.3').exitOverride();
program.hook('preAction', async () => { await null; console.log('before'); }).hook('postAction', () => console.log('after'));
program.command('push <target>').description('send the build').option('-r, --retries <n>', 'how often', Number, 1)
  .addOption(new Option('--mode <mode>').choices(['fast', 'safe']).default('safe'))
  .action(async (target, options) => { await new Promise((resolve) => setTimeout(resolve, 10)); console.log('pushed', target, options); });
setImmediate(() => console.log('immediate'));
await program.parseAsync(['push', 'prod', '-r', '3'], { from: 'user' });
try { await program.parseAsync(['push', 'prod', '--mode', 'odd'], { from: 'user' }); } catch (error) { console.log(error.code); }
program.outputHelp();
