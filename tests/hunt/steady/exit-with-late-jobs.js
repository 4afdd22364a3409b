// A process exits while its jobs are under way, however late they are.
'use strict';
const fs = require('fs');

for (let job = 0; job < 3; job++) fs.stat(__filename, () => process.exit(0));
