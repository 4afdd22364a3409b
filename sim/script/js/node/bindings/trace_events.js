// No category is ever traced.
'use strict';

const off = new Uint8Array(1);

module.exports = {
  categoryGroupEnabled: () => false,
  getCategoryEnabledBuffer: () => off,
  getEnabledCategories() {},
  hasAgent: () => true,
  isTraceCategoryEnabled: () => false,
  trace() {},
};
