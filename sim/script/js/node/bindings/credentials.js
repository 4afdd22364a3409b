'use strict';

const { variable } = require('../process/environment');

const user = () => 1000;

module.exports = {
  getTempDir: () => (variable('TMPDIR') || variable('TMP') || variable('TEMP'))?.replace(/(?<=.)\/$/, ''),
  getegid: user,
  geteuid: user,
  getgid: user,
  getgroups: () => [user()],
  getuid: user,
  safeGetenv: variable,
};
