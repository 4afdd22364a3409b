// What people paste, what they are told of it, and what a program may not do.

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <filesystem>
#include <vector>

#include "oracle/input/load.hpp"
#include "sim/script/script.hpp"
#include "tests/sim/script/scripts.hpp"
#include "tests/support/process.hpp"

namespace tickwise::testing {
namespace {

const std::vector<ScriptCase> pasted_cases{
    {"a fence is ignored and its lines count", "\n```js\nconsole.log(1)\nthrow new Error('x')\n```\n",
     "1 !1 line 4: Error: x"},
    {"a shebang is a comment", "#!/usr/bin/env node\nconsole.log(1)", "1"},
    {"smart quotes get a hint", "\nconsole.log(\u201Ca\u201D)",
     "main.js:2:13: SyntaxError: unexpected character; this line has typographic quotes, so replace them with ' or \""},
    {"Latin-1 gets a hint", "console.log('\xE9')",
     "main.js:1:13: SyntaxError: invalid UTF-8 sequence; save the file as UTF-8"},
    {"an open bracket is named", "```\nf(\n```",
     "main.js:2: SyntaxError: unexpected end of input; a bracket, quote or comment is still open"},
    {"a missing require gets a hint", "\nfs.stat('x')",
     " !1 line 2: ReferenceError: fs is not defined; add const fs = require('fs');"},
    {"a browser's API gets a hint", "document.title",
     " !1 line 1: ReferenceError: document is not defined; only browsers have it, so try --host browser"},
    {"module syntax makes a module", "process.nextTick(console.log, 'tick'); console.log(await 'await')", "await tick"},
    {"but not on Node 18", "await 1",
     "main.js:1:7: SyntaxError: expecting ';'; await needs an async function or an ES module (a .mjs file, or --as "
     "mjs)",
     "node@18"},
    {"Node 10's handles lack hasRef", "console.log(setTimeout(Date).hasRef, setImmediate(Date).hasRef)",
     "undefined undefined", "node@10"},
    {"older hosts lack newer functions", "console.log('withResolvers' in Promise)", "false", "node@20"},
    {"a for await keeps its lines", "(async () => { for await (\nconst x of\n[1]\n) {\nthrow new Error('x') } })()",
     " !1 line 5: Error: x"},
    {"and so does a busy-wait", "const t = Date.now();\nwhile (\nDate.now() < t + 5) {\n}\nnull.x",
     " !1 line 5: TypeError: Cannot read properties of null (reading 'x')"},
    {"a loop over a yield keeps its lines",
     "const g = (function* () { for (\nconst x of\nyield\n) {\nx.y } })();\n"
     "g.next(); g.next([null])",
     " !1 line 5: TypeError: Cannot read properties of null (reading 'y')"},
    {"a pattern names its first key and what it was given",
     "const o = { p: null, f() {} }; for (const f of [() => { const {\na: b, c } = o.p }, () => { const {} = o.f(1) }, "
     "({ a }) => {}]) try { f() } catch (e) { console.log(e.message) }",
     "Cannot destructure property 'a' of 'o.p' as it is null. Cannot destructure 'o.f(...)' as it is undefined. "
     "Cannot destructure property 'a' of 'undefined' as it is undefined."},
    {"an error in the library is not worded by the program's line",
     "try { new (require('events'))().on.call(null, 'x', Date).go() } catch (e) { "
     "console.log(/go|call/.test(e.message)) }",
     "false"},
    {"recursion is a RangeError", "try { (function f() { f() })() } catch (e) { console.log(e instanceof RangeError) }",
     "true"},
    {"the stack is as deep as V8's", "const f = (n) => n && 1 + f(n - 1); console.log(f(10000))", "10000"},
    {"and no deeper", "const f = (n) => n && 1 + f(n - 1); try { f(13000) } catch (e) { console.log(e.name) }",
     "RangeError"},
    {"the library keeps the real Promise",
     "Promise = null; require('timers/promises').setTimeout(1, 'a').then(console.log)", "a"},
};

const std::vector<ScriptCase> refused_cases{
    {"a process", "const { execSync } = require('child_process');\ntry { execSync('true') } catch {}",
     "refused at line 2: child_process.execSync"},
    {"an import that vm has compiled", "require('vm').runInThisContext('import(`fs`)')",
     "refused at line 1: import() in code that vm has compiled"},
    {"a buffer that only the engine cannot make", "try { new Uint8Array(2 ** 31) } catch {}",
     "refused at line 1: a buffer of 2 GiB or more"},
    {"a timer of the program's own making", "new (setTimeout(Date).constructor)(Date, 1)",
     "refused at line 1: the constructor of timers"},
    {"a printed timer", "console.log(setTimeout(() => {}))", "refused at line 1: printing the Timeout object"},
    {"under many frames of the library",
     "let o = setTimeout(Date); for (let i = 0; i < 300; i++) o = [o];\nrequire('util').inspect(o, { depth: null })",
     "refused at line 2: printing the Timeout object"},
    {"JSON of an immediate", "JSON.stringify([setImmediate(() => {})])",
     "refused at line 1: the field _idleNext of the Immediate object"},
    {"a timer that is cleared as an immediate", "clearImmediate(setTimeout(Date))",
     "refused at line 1: clearImmediate of what is no immediate", "node@22"},
    {"an event that needs V8", "process.on('multipleResolves', () => {})",
     "refused at line 1: the event 'multipleResolves'", "node@22"},
    {"a value of such a module is no use of it", "console.log(require('cluster').isPrimary)", "true"},
    {"a call into it is", "\nrequire('inspector').open()", "refused at line 2: inspector.open"},
    {"inside a promise", "Promise.resolve().then(() =>\nnew TextDecoder('gbk').decode()).catch(() => {})",
     "refused at line 2: TextDecoder for gb18030"},
    {"but naming a class is no use of it", "console.log(typeof Blob, [] instanceof Blob)", "function false"},
    {"a locale", "(1).toLocaleString('de')", "refused at line 1: toLocaleString with that locale or those options"},
};

const std::vector<ScriptCase> endless_cases{
    {"a loop", "for (;;) try { for (;;); } catch {}", "of real time"},
    {"a loop of async functions", "(async () => { for (;;) try { await (async () => { for (;;); })() } catch {} })()",
     "of real time"},
    {"a regular expression", "/(a+)+b/.test('a'.repeat(99))", "of real time"},
    {"a built-in that never polls", "Array(2 ** 32 - 1).includes(1)", "of real time"},
    {"allocation", "const all = []; for (;;) try { all.push(new ArrayBuffer(1e6)) } catch {}",
     "4 MiB of JavaScript heap"},
    {"timers", "const f = () => {}; for (;;) setTimeout(f)",
     "waiting callbacks and promises passed the limit of 65536"},
    {"a wait", "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1e300)", "years of virtual time"},
    {"a recursion", "const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2)); f(1000)", "years of virtual time"},
};

/// `expected` is the lines that count.
const std::vector<ScriptCase> directive_cases{
    {"a template", "`\n// input: click a\n`\n// input: click a", "4"},
    {"a nested template", "`${{ a: `\n// input: click a\n` }}\n// input: click a\n`\n// input: click a", "6"},
    {"a comment in a template's code", "`${\n// input: click a\n1}`", "2"},
    {"a continued string", "'\\\r\n// input: click a'\r\n// input: click a", "3"},
    {"a backtick in a string or comment", "'`' + \"\\\"`\" /* ` */\n// input: click a\n// `\n// input: click a", "24"},
    {"a backtick in a regular expression", "x = /[/`]/\n// input: click a", "2"},
    {"a division", "a++ / `\n// input: click a\n` / 2 / `\n// input: click a\n`", ""},
    {"a block comment", "/**\r\n * Clicks.\n *\n * input: click a\n // input: click a\n input: click a */", "46"},
    {"a fence", "```js\n// input: click a\n```", "2"},
    {"a remark after code", "f(); // input: click a\n  /* input: click a */", "2"},
    {"a page", "<p>It's `\n<!-- input: click a -->\n<pre>\n// input: click a\n</pre>", "2"},
    {"a page's script", "<SCRIPT>`\n<!-- input: click a -->\n`\n// input: click a\n</SCRIPT>\n<!-- input: click a -->",
     "46"},
};

}  // namespace

BOOST_DATA_TEST_CASE(pasted_code_runs_or_is_told_why_not, boost::unit_test::data::make(pasted_cases), row) {
  BOOST_TEST(told(*script_of(row.text), row.host) == row.expected);
}

BOOST_DATA_TEST_CASE(what_is_not_modelled_is_refused_by_name, boost::unit_test::data::make(refused_cases), row) {
  BOOST_TEST(told(*script_of(row.text), row.host) == row.expected);
}

BOOST_DATA_TEST_CASE(endless_programs_end_at_a_limit, boost::unit_test::data::make(endless_cases), row) {
  Limits limits{.max_heap_bytes = 4 * mebibyte};
  if (row.expected == "of real time") limits.max_real_time = std::chrono::milliseconds{50};
  const std::string story = told(*script_of(row.text), row.host, limits);
  BOOST_TEST(story.find(row.expected) != std::string::npos, story);
}

BOOST_AUTO_TEST_CASE(garbage_does_not_count_against_the_heap) {
  const auto source =
      script_of("for (let i = 0; i < 2e5; i++) { const a = { b: Array(50).fill(i) }; a.a = a } console.log('done')");
  BOOST_TEST(told(*source, "node", {.max_heap_bytes = 8 * mebibyte}) == "done");
}

BOOST_AUTO_TEST_CASE(printing_a_long_array_takes_little_heap) {
  const auto source = script_of("console.log(require('util').inspect(new Uint8Array(5e5), { maxArrayLength: 1 }))");
  BOOST_TEST(told(*source, "node", {.max_heap_bytes = 8 * mebibyte}) ==
             "Uint8Array(500000) [ 0, ... 499999 more items ]");
}

BOOST_AUTO_TEST_CASE(directives_end_at_any_line_end) {
  const auto source = script_of("// tickwise: host node@22, slack 50\rconsole.log(1)\r\n// Tickwise: until 2 s\n");
  BOOST_TEST(source->settings().hosts.at(0).name == "node@22");
  BOOST_TEST(source->settings().bounds.slack.value().count() == 50'000);
  BOOST_TEST(source->settings().until.value().count() == 2'000'000);
}

BOOST_DATA_TEST_CASE(only_comments_are_directives, boost::unit_test::data::make(directive_cases), row) {
  const bool is_page = row.text.starts_with('<');
  const auto source = read_script({"main", std::string{row.text}, is_page ? ScriptKind::html : ScriptKind::detect});
  std::string lines;
  for (const UserClick& click : clicks_of(*source)) lines += std::to_string(click.site.line);
  BOOST_TEST(lines == row.expected);
}

BOOST_AUTO_TEST_CASE(a_program_that_imports_a_package_is_for_node) {
  BOOST_TEST((script_of("import { Hono } from 'hono'; fetch('/')")->usual_family() == Family::node));
  BOOST_TEST((script_of("import './a.js'; fetch('/')")->usual_family() == Family::browser));
}

BOOST_AUTO_TEST_CASE(a_browser_api_counts_inside_a_template_but_not_inside_a_literal) {
  BOOST_TEST((script_of("console.log(`${document.title}`)")->usual_family() == Family::browser));
  BOOST_TEST((script_of("/'/.test('document.title'), `alert(1)`")->usual_family() == Family::node));
}

BOOST_AUTO_TEST_CASE(a_program_sees_only_its_root) {
  const Scratch scratch;
  for (const char* file : {"outside.js", "app/.hidden.js", "app/inside.js"})
    scratch.write(file, "module.exports = 'read'");
  std::filesystem::create_symlink("../outside.js", scratch.path("app/way-out.js"));
  std::filesystem::create_symlink(".hidden.js", scratch.path("app/way-in.js"));
  const auto attempt = [&](const std::string& action) {
    scratch.write("app/main.js", "const fs = require('fs'); try { console.log(String(" + action +
                                     ")) } catch (error) { console.log(error.code) }");
    return told(*load_source({scratch.path("app/main.js").string()}));
  };
  BOOST_TEST(attempt("require('./inside.js')") == "read");
  for (const std::string file : {"'../outside.js'", "'./.hidden.js'", "'./way-out.js'", "'./way-in.js'"}) {
    BOOST_TEST(attempt("require(" + file + ")") == "MODULE_NOT_FOUND");
    const std::string story = attempt("fs.readFileSync(" + file + ")");
    BOOST_TEST((story == "ENOENT" || story.starts_with("refused at line 1: the file")), story);
  }
  BOOST_TEST(attempt("fs.writeFileSync('inside.js', 'changed') ?? fs.readFileSync('inside.js')") == "changed");
  BOOST_TEST(scratch.read("app/inside.js") == "module.exports = 'read'");
}

BOOST_AUTO_TEST_CASE(packages_resolve_as_on_the_installed_node) {
  const Scratch scratch;
  scratch.write("package.json", R"({"type": "module", "imports": {"#own": "./src/own.cjs"}})");
  scratch.write("node_modules/old/package.json", R"({"main": "lib/entry"})");
  scratch.write("node_modules/old/lib/entry.js", "exports.name = 'old and ' + require('@scope/dual')");
  scratch.write("node_modules/@scope/dual/package.json",
                R"({"exports": {".": {"import": "./m.mjs", "default": "./c.js"}, "./parts/*": "./p/*.js"}})");
  scratch.write("node_modules/@scope/dual/m.mjs", "export default 'imported'");
  scratch.write("node_modules/@scope/dual/c.js", "module.exports = 'required'");
  scratch.write("node_modules/@scope/dual/p/a.js", "module.exports = 'part'");
  scratch.write("src/own.cjs", "module.exports = 'own'");
  scratch.write("src/main.js", R"(
    import { name } from 'old';
    import dual from '@scope/dual';
    import part from '@scope/dual/parts/a';
    import own from '#own';
    console.log(name, dual, part, own, await import('@scope/dual/c.js').catch((error) => error.code));)");
  const std::string expected = "old and required imported part own ERR_PACKAGE_PATH_NOT_EXPORTED";
  BOOST_TEST(told(*load_source({scratch.path("src/main.js").string()})) == expected);
  BOOST_TEST(scratch.shell("node src/main.js").out == expected + "\n");
}

}  // namespace tickwise::testing
