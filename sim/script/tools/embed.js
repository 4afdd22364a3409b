// Turns the built-in modules, and the package files that they require, into the tables of engine/builtin_table.hpp.
'use strict';

(read, compile, [toolFolder, builtinFolder, packageFolder, ...files]) => {
  /** A module's name is its path from one of the two folders. Only a package's keeps its extension. */
  const isPackage = (name) => name.startsWith('node_modules/');
  const fileOf = (name) => (isPackage(name) ? `${packageFolder}/${name}` : `${builtinFolder}/${name}.js`);
  const textOf = (name) => read(fileOf(name));
  const exists = (name) => textOf(name) !== undefined;

  function join(folder, path) {
    const parts = [];
    for (const part of `${folder}/${path}`.split('/')) {
      if (part === '..') parts.pop();
      else if (part !== '.' && part !== '') parts.push(part);
    }
    return parts.join('/');
  }

  function packageFile(path) {
    const fileAt = (base) => ['', '.js', '.json', '/index.js'].map((end) => base + end).find(exists);
    const main = JSON.parse(textOf(`${path}/package.json`) ?? '{}').main;
    return (main && fileAt(join(path, main))) ?? fileAt(path);
  }

  function resolve(specifier, referrer) {
    if (specifier.startsWith('.')) {
      const path = join(`${referrer}/..`, specifier);
      return isPackage(path) ? packageFile(path) : [path].find(exists);
    }
    for (let folder = isPackage(referrer) ? referrer : ''; ; folder = join(folder, '..')) {
      const file = packageFile(join(folder, `node_modules/${specifier}`));
      if (file !== undefined || folder === '') return file;
    }
  }

  /** Packages may declare a `Promise` of their own. */
  const wrap = (name, text) =>
    `(function (exports, require, module, binding, host, unsupported${isPackage(name) ? '' : ', Promise'}) {${text}\n})`;

  const codeOf = (name, text) =>
    name.endsWith('.json') ? `module.exports = JSON.parse(${JSON.stringify(JSON.stringify(JSON.parse(text)))});` : text;

  function linksOf(name, text) {
    const links = new Map();
    for (const [, , specifier] of text.matchAll(/\brequire\((['"])([^'"\n]+)\1\)/g)) {
      const target = resolve(specifier, name);
      if (target !== undefined) links.set(specifier, target);
    }
    return links;
  }

  const ownNames = files.map((file) => file.slice(builtinFolder.length + 1, -'.js'.length));
  const modules = new Map();
  function add(name) {
    if (modules.has(name)) return;
    const text = textOf(name);
    const links = linksOf(name, text);
    modules.set(name, { text, links });
    links.forEach(add);
  }
  ownNames.forEach(add);
  const names = [...modules.keys()].sort();

  const tool = (name) => (0, eval)(read(`${toolFolder}/${name}.js`));
  const recorded = JSON.parse(read(`${builtinFolder}/host_builtins.json`));
  const ownModules = ownNames.map((name) => ({ name, text: modules.get(name).text, index: names.indexOf(name) }));
  const globalRows = tool('global_rows')(recorded, tool('list_builtins')(Object.getOwnPropertyNames(globalThis)), ownModules);

  const linkRows = [];
  const moduleRows = names.map((name) => {
    const { text, links } = modules.get(name);
    const first = linkRows.length;
    for (const [specifier, target] of links) linkRows.push(`{${JSON.stringify(specifier)}, ${names.indexOf(target)}},`);
    const bytecode = compile(wrap(name, codeOf(name, text)), `tickwise:${name}`);
    return `{"${name}", ${bytecode}sv, {links + ${first}, ${links.size}}},`;
  });

  return `#include "sim/script/engine/builtin_table.hpp"
namespace tickwise {
namespace {
using namespace std::string_view_literals;
constexpr BuiltinLink links[] = {\n${linkRows.join('\n')}\n};
constexpr BuiltinModule modules[] = {\n${moduleRows.join('\n')}\n};
constexpr BuiltinGlobal globals[] = {\n${globalRows.join('\n')}\n};
constexpr std::string_view hosts[] = {${Object.keys(recorded.hosts).map((name) => `"${name}"`).join(', ')}};
}
std::span<const BuiltinModule> builtin_modules() { return modules; }
std::span<const BuiltinGlobal> builtin_globals() { return globals; }
std::span<const std::string_view> builtin_hosts() { return hosts; }
}
`;
};
