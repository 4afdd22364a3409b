// What Node makes of the `with { ... }` of an import.
'use strict';

/**
 * Throws unless the attributes suit the module.
 * @param {string} url
 * @param {boolean} isJson
 * @param {Record<string, string>} [attributes]
 */
function checkAttributes(url, isJson, { type, ...others } = {}) {
  const isOld = host.major < 22;
  /** @type {(code: string, message: string) => Error} */
  const failure = (code, message) => require('../library/errors').nativeError(TypeError, `ERR_IMPORT_${code}`, message);
  const place = isOld ? '' : ` in ${url}`;
  /** @type {(key: string, value: string) => Error} */
  const unknown = (key, value) =>
    failure('ATTRIBUTE_UNSUPPORTED', `Import attribute "${key}" with value "${value}" is not supported${place}`);

  const [other] = Object.entries(others);
  if (other) throw unknown(...other);
  if (type === (isJson ? 'json' : undefined)) return;
  if (type === undefined) {
    const need = `Module "${url}" needs an import attribute of ${isOld ? 'type "json"' : '"type: json"'}`;
    throw failure(isOld ? 'ASSERTION_TYPE_MISSING' : 'ATTRIBUTE_MISSING', need);
  }
  if (type === 'json') {
    const code = isOld ? 'ASSERTION_TYPE_FAILED' : 'ATTRIBUTE_TYPE_INCOMPATIBLE';
    throw failure(code, `Module "${url}" is not of type "json"`);
  }
  if (!isOld) throw unknown('type', type);
  throw failure('ASSERTION_TYPE_UNSUPPORTED', `Import attribute type "${type}" is unsupported`);
}

module.exports = { checkAttributes };
