// What async hooks refuse. What they report is held against Node by tests/data/puzzles/async-*.js.

#include <array>
#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>

#include "tests/sim/script/scripts.hpp"

namespace tickwise::testing {
namespace {

constexpr std::string_view hook_prelude = R"(const hooks = require('async_hooks');
  const hook = hooks.createHook({ init() {}, destroy() {} });)";

constexpr std::array inexact_hooks{
    ScriptCase{"a promise", "hook.enable(); Promise.resolve(1)", "a promise made after an async hook was enabled"},
    ScriptCase{"an async call", "hook.enable(); setTimeout(async () => {})", "a promise made after"},
    ScriptCase{"an older promise", "const p = new Promise(() => {}); hook.enable()", "while a promise or a microtask"},
    ScriptCase{"output", "hook.enable(); console.log(1)", "console output while an async hook is enabled"},
    ScriptCase{"the pool", "hook.enable(); require('fs').stat('.', () => {})", "while an async hook is enabled"},
    ScriptCase{"sockets", "hook.enable(); require('net').createServer().listen(0)", "making a socket while"},
    ScriptCase{"a module that takes ids", "require('http'); hook.enable()", "after loading the module http"},
    ScriptCase{"ports", "hook.enable(); new MessageChannel()", "MessageChannel while"},
    ScriptCase{"signals", "hook.enable(); process.on('SIGINT', () => {})", "a signal listener while"},
    ScriptCase{"an older timer", "setTimeout(() => {}); hook.enable()", "after scheduling a callback"},
    ScriptCase{"lost count", "hooks.triggerAsyncId(); console.log(); hooks.executionAsyncId()", "after console output"},
    ScriptCase{"collection", "hook.enable(); new hooks.AsyncResource('A')", "without requireManualDestroy"},
    ScriptCase{"a throwing hook", "hooks.createHook({ init() { throw 1 } }).enable(); setTimeout(() => {})",
               "an error thrown by an async hook"},
    ScriptCase{"a queue cut short",
               "hook.enable(); process.on('uncaughtException', () => {}); process.nextTick(() => {}); throw 1",
               "leaves ticks or microtasks waiting"},
    ScriptCase{"Node 10", "hook.enable()", "enabling an async hook", "node@10"},
};

}  // namespace

BOOST_DATA_TEST_CASE(async_hooks_refuse_what_they_cannot_report_exactly, inexact_hooks, row) {
  const std::string result = told(*script_of(std::string{hook_prelude} + std::string{row.text}), row.host);
  BOOST_TEST(result.find(row.expected) != std::string::npos, result);
  BOOST_TEST(result.starts_with("refused"), result);
}

}  // namespace tickwise::testing
