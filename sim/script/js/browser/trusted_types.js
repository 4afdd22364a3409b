// @globals trustedTypes TrustedTypePolicyFactory TrustedTypePolicy TrustedHTML TrustedScript TrustedScriptURL
// No page here has a content security policy, so a trusted value is only its text.
'use strict';

const { expose, facts, include, refuse } = require('./interfaces');

/** @type {WeakMap<object, string>} */
const texts = new WeakMap();
/** @type {WeakMap<object, Record<string, Function | undefined>>} */
const policyRules = new WeakMap();

class TrustedHTML {}
class TrustedScript {}
class TrustedScriptURL {}

class TrustedTypePolicy {
  name = '';
}

class TrustedTypePolicyFactory {
  /** @type {(name: string, rules?: Record<string, Function>) => TrustedTypePolicy} */
  createPolicy(name, rules) {
    const policy = Object.assign(new TrustedTypePolicy(), { name: `${name}` });
    if (policy.name === 'default') refuse('a default policy of Trusted Types', 'give the policy another name');
    policyRules.set(policy, { ...rules });
    return policy;
  }
}

for (const Kind of [TrustedHTML, TrustedScript, TrustedScriptURL]) {
  const kind = Kind.name.slice('Trusted'.length);
  const toString = function () {
    return texts.get(this);
  };
  include(Kind, { toString, toJSON: toString });
  include(TrustedTypePolicyFactory, { [`is${kind}`]: (/** @type {unknown} */ value) => value instanceof Kind });
  include(TrustedTypePolicy, {
    [`create${kind}`](/** @type {unknown} */ input, /** @type {unknown[]} */ ...others) {
      const rule = policyRules.get(this)?.[`create${kind}`];
      if (!rule) throw new TypeError(`The policy's options did not specify a 'create${kind}' member.`);
      const value = new Kind();
      texts.set(value, `${rule(`${input}`, ...others) ?? ''}`);
      return value;
    },
  });
  expose(Kind);
}

module.exports = {
  TrustedHTML,
  TrustedScript,
  TrustedScriptURL,
  TrustedTypePolicy: expose(TrustedTypePolicy),
  TrustedTypePolicyFactory: expose(TrustedTypePolicyFactory, facts({ defaultPolicy: null })),
  trustedTypes: new TrustedTypePolicyFactory(),
};
