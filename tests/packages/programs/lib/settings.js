const fs = require('fs');
const { retries } = require('./limits');
exports.load = (file, done) => fs.readFile(file, 'utf8', (error, text) => done(error, text && { ...JSON.parse(text), retries }));
