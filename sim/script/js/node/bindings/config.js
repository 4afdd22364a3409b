'use strict';

module.exports = { getDefaultLocale: () => 'en-US' };
