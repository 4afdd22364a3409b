// HTTP/2 is not modelled, but undici and many packages load the module.
'use strict';

module.exports = { setCallbackFunctions() {} };
