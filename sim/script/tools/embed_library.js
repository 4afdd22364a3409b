// Turns the extracts of Node's library into the table of node/library.hpp. Each entry is a built-in module that exports
// one of Node's files as a function, or one of the facts that extract_node.js recorded.
'use strict';

(read, compile, folders) => {
  /** What Node passes to a file. js/node/library gives undici a `WebAssembly` of its own. */
  function parametersOf(id) {
    if (id.startsWith('internal/per_context/')) return 'exports, primordials, privateSymbols, perIsolateSymbols';
    const usual = 'exports, require, module, process, internalBinding, primordials';
    return id === 'internal/deps/undici/undici' ? `${usual}, WebAssembly` : usual;
  }

  /** Many files are the same in several versions. */
  const numbers = new Map();
  const constants = [];
  function codeOf(expression, id) {
    if (!numbers.has(expression)) {
      const bytecode = compile(`(function (_, __, module) { module.exports = ${expression}; })`, `node:${id}`);
      numbers.set(expression, constants.push(`constexpr auto code${constants.length} = ${bytecode}sv;`) - 1);
    }
    return `code${numbers.get(expression)}`;
  }

  const versions = folders.map((folder) => {
    const { major, facts, bindings } = JSON.parse(read(`${folder}/facts.json`));
    const expressions = {};
    for (const [id, text] of Object.entries(JSON.parse(read(`${folder}/sources.json`)))) {
      if (!id.startsWith('internal/bootstrap/')) expressions[id] = `function (${parametersOf(id)}) {${text}\n}`;
    }
    for (const [name, shape] of Object.entries(bindings)) {
      expressions[`binding:${name}`] = `(native, privateSymbol, Symbol) => (${shape})`;
    }
    for (const [name, value] of Object.entries(facts)) expressions[`fact:${name}`] = JSON.stringify(value);
    return { major, rows: Object.keys(expressions).sort().map((id) => `{"${id}", ${codeOf(expressions[id], id)}},`) };
  });

  return `#include "sim/script/node/library.hpp"
namespace tickwise {
namespace {
using namespace std::string_view_literals;
${constants.join('\n')}
${versions.map(({ major, rows }) => `constexpr BuiltinModule node${major}[] = {\n${rows.join('\n')}\n};`).join('\n')}
}
std::span<const BuiltinModule> node_library(int major) {
${versions.map(({ major }) => `  if (major == ${major}) return node${major};`).join('\n')}
  return {};
}
}
`;
};
