// The rows of BuiltinGlobal in engine/builtin_table.hpp. They hold only the differences between what the bare engine has
// and what the real hosts were recorded to have, so that a realm starts quickly.
'use strict';

(recorded, engineMembers, modules) => {
  const hosts = Object.keys(recorded.hosts);
  const maskOf = (has) => hosts.reduce((mask, host, index) => mask | (has(host) << index), 0);
  const maskOfGroup = (group) => maskOf((host) => group === 'all' || group.split(' ').includes(host));
  const scopes = { shared: maskOf(() => true), node: maskOf((host) => host.startsWith('node@')) };
  scopes.browser = scopes.shared & ~scopes.node;
  const languageGlobals = recorded.languageGlobals.split(' ');
  const split = (word) => /^(.*?)(\(\)|\{\})?$/.exec(word).slice(1);
  const kinds = { '()': 'function', '{}': 'object' };

  /** For each member: where it is `real`, where it is `supplied` by a row, and whether the engine has it. */
  const members = new Map();
  const hostsWith = {};
  function member(owner, name) {
    const path = `${owner} ${name}`;
    if (!members.has(path)) members.set(path, { owner, name, real: 0, supplied: 0, isNative: false, rows: [] });
    return members.get(path);
  }

  for (const [owner, words] of Object.entries(engineMembers)) {
    for (const word of words) member(owner, split(word)[0]).isNative = true;
  }
  for (const [owner, groups] of Object.entries(recorded.members).filter(([path]) => path in engineMembers)) {
    for (const [group, words] of Object.entries(groups)) {
      const mask = maskOfGroup(group);
      for (const [name, mark] of words.split(' ').map(split)) {
        const entry = member(owner, name);
        entry.real |= mask;
        hostsWith[owner] |= mask;
        entry.kind = kinds[mark] ?? 'value';
      }
    }
  }

  // A family's own line wins over a shared one.
  const isShared = ({ name }) => name.startsWith('shared/');
  for (const { name: file, text, index } of modules.toSorted((left, right) => isShared(left) - isShared(right))) {
    for (const [, list] of text.matchAll(/^\/\/ @globals (.*)/gm)) {
      for (const path of list.trim().split(/\s+/)) {
        const [, owner = '', name] = /^(?:(.*)\.)?(.*)/.exec(path);
        const entry = member(owner, name);
        entry.rows.push({ kind: 'modelled', index, defined: scopes[file.split('/')[0]] & ~entry.supplied });
        entry.supplied |= entry.rows.at(-1).defined;
      }
    }
  }

  /** The hosts for which one of the recorded lists has a global. */
  const hostsListing = (groups, name) => Object.keys(groups)
    .reduce((mask, group) => mask | (groups[group].split(' ').includes(name) && maskOfGroup(group)), 0);

  function rowsOf({ owner, name, real, supplied, isNative, kind, rows }) {
    // Of a browser's globals, only those of the language are recorded.
    const covered = owner !== '' || languageGlobals.includes(name) ? hostsWith[owner] : scopes.node;
    const lacking = real === 0 && !isNative ? 0 : (real === 0 ? hostsWith[owner] : covered) & ~real;
    const rest = isNative ? { kind: 'native', defined: 0 } : { kind, defined: real & ~supplied };
    const forms = [recorded.accessors, recorded.readOnly].map((groups) => (owner ? 0 : hostsListing(groups, name)));
    return [...rows, rest]
      .map((row) => ({ ...row, hidden: lacking & (row.kind === 'native' ? ~supplied : row.defined) }))
      .filter(({ defined, hidden }) => defined !== 0 || hidden !== 0)
      .map(({ kind: rowKind, index = 0, defined, hidden }) =>
        `{"${owner}", "${name}", BuiltinGlobal::Kind::${rowKind}, ${[index, defined, hidden, ...forms].join(', ')}},`);
  }

  const rank = ({ owner }) => ['Symbol', ''].indexOf(owner);
  return [...members.values()].sort((left, right) => rank(left) - rank(right)).flatMap(rowsOf);
};
