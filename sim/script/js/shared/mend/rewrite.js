'use strict';

module.exports = { rewriteBuiltin: (text) => text, rewriteProgram: () => undefined };
