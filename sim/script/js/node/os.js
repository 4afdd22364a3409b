// The facts about the machine that are the same wherever the model applies.
'use strict';

const { standIn } = require('../shared/stand_in');
const { refusing } = require('./internal/refusing');

module.exports = {
  EOL: '\n',
  devNull: '/dev/null',
  endianness: () => 'LE',
  platform: () => 'linux',
  tmpdir() {
    const { variable } = require('./internal/environment');
    return (variable('TMPDIR') || variable('TMP') || variable('TEMP') || '/tmp').replace(/(?<=.)\/$/, '');
  },
  type: () => 'Linux',
  constants: standIn('os.constants', false), // An import reads every export.
  ...refusing('os', `arch availableParallelism cpus freemem getPriority homedir hostname loadavg machine
    networkInterfaces release setPriority totalmem uptime userInfo version`),
};
