const vm = require('vm');
const show = (name, action) => {
  try {
    console.log(name, action());
  } catch (error) {
    console.log(name, 'throws', error.name, error.code);
  }
};
show('binding', () => [process.binding('util').isDate(new Date()), process.binding('constants').os.signals.SIGINT]);
show('natives', () => 'fs' in process.binding('natives'));
show('internal', () => process.binding('messaging'));
show('memory', () => Object.entries(process.memoryUsage()).map(([name, size]) => `${name} ${typeof (size / 1024)}`).join());
show('time', () => Object.keys(process.cpuUsage(process.cpuUsage())));
show('flags', () => ['-r', 'no_warnings', '--require=x', '--eval'].map((flag) => process.allowedNodeEnvironmentFlags.has(flag)));
show('config', () => [process.config.variables.target_arch, typeof process.versions.icu, process.stdin.isTTY, process.stdin.fd]);
show('umask', () => [process.umask('077') >= 0, process.umask(0o22)]);
show('chdir', () => (process.chdir('/tmp'), [process.cwd(), require('path').resolve('a')]));
show('nowhere', () => process.chdir('no such folder'));
show('signal', () => process.kill(process.pid, 'SIGNONE'));
show('ignored', () => process.kill(process.pid, 'SIGWINCH'));
show('unstoppable', () => process.on('SIGKILL', () => {}));
show('script', () => [new vm.Script('var shared = 2; shared * 3').runInThisContext(), global.shared, vm.isContext({})]);
show('syntax', () => new vm.Script('('));
show('place', () => vm.runInThisContext('new Error().stack', { filename: 'far.js', lineOffset: 9 }).includes('far.js:10'));
show('function', () => vm.compileFunction('return a + b', ['a'], { contextExtensions: [{ b: 1 }] })(2));
process.on('exit', (code) => console.log('exit', code));
const { reallyExit } = process;
process.reallyExit = (code) => console.log('not really', code);
process.exit(3);
reallyExit.call(process, 4);
