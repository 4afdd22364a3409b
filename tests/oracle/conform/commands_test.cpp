// export, conform and reproduce as users call them, with the Node and the Chromium on PATH.

#include <fmt/core.h>

#include <boost/test/unit_test.hpp>

#include "sim/script/script.hpp"
#include "tests/support/process.hpp"

namespace tickwise::testing {
namespace {

constexpr std::string_view race = R"({"main": [{"setTimeout": "timeout"}, {"setImmediate": "immediate"}]})";

/// Text that would end a string, a template, a comment or a script element if it were pasted into one.
constexpr std::string_view awkward = R"({"title": "a\nthrow 1 // </script> -->",
  "functions": {"class": "f"}, "elements": {"a b": null},
  "main": ["\"'\\ %s %% </SCRIPT><!-- \u2028", {"add": "let"}, {"log": "`${let}` \\{let}"}, {"call": "class"}]})";
constexpr std::string_view awkward_output = "\"'\\ %s %% </SCRIPT><!-- \u2028\n`$1` \\1\nf\n";

bool mentions(const Finished& finished, std::string_view text) {
  return (finished.out + finished.error).find(text) != std::string::npos;
}

/// Writes a program that passes for Node 24 and otherwise runs `script`.
void write_fake_node(const Scratch& scratch, std::string_view script) {
  scratch.write(
      "fake", fmt::format("#!/bin/sh\ncase $1 in --version) echo v24.0.0;; -p) echo 1.51.0;; *) {};; esac\n", script));
  std::filesystem::permissions(scratch.path("fake"), std::filesystem::perms::owner_all);
}

}  // namespace

BOOST_AUTO_TEST_CASE(labels_and_names_stay_text_in_an_export) {
  const Scratch scratch;
  scratch.write("a.json", awkward);
  BOOST_TEST(scratch.shell("tickwise run a.json --host node").out == awkward_output);
  BOOST_TEST(scratch.shell("tickwise export a.json --host node -o a.js && node a.js").out == awkward_output);
  const Finished page = scratch.shell("tickwise conform a.json --runtime chromium --runs 1");
  BOOST_TEST((page.status == 0 && mentions(page, "1 of 1 predicted order")), page.out << page.error);
}

BOOST_AUTO_TEST_CASE(an_export_neither_overwrites_its_input_nor_takes_a_name_that_changes_it) {
  const Scratch scratch;
  scratch.write("a.json", race);
  BOOST_TEST(scratch.shell("tickwise export a.json -o ./a.json").status == 2);
  BOOST_TEST(scratch.read("a.json") == race);
  scratch.write("lesson.md", fmt::format("```json\n{}\n```\n", race));
  BOOST_TEST(mentions(scratch.shell("tickwise export lesson.md:1 -o lesson.md"), "this is the input"));
  BOOST_TEST(mentions(scratch.shell("tickwise export a.json -o a.mjs"), "only in a .js file"));
  BOOST_TEST(mentions(scratch.shell("tickwise export a.json --host firefox"), "lacks the step \"setImmediate\""));
}

BOOST_AUTO_TEST_CASE(conform_takes_its_host_from_the_runtime_and_counts_the_orders) {
  const Scratch scratch;
  scratch.write("a.json", race);
  write_fake_node(scratch, "echo timeout; echo immediate");
  const Finished result = scratch.shell("tickwise conform a.json --runtime ./fake --runs 3 --format json");
  BOOST_TEST(result.status == 0);
  BOOST_TEST(mentions(result, R"("host":"node@24")"));
  BOOST_TEST(mentions(result, R"("output":["timeout","immediate"],"exitCode":0,"count":3,"standing":"predicted")"));
  BOOST_TEST(mentions(result, R"("output":["immediate","timeout"],"exitCode":0,"count":0)"));
}

BOOST_AUTO_TEST_CASE(conform_counts_as_one_the_orders_that_differ_only_in_an_error) {
  const Scratch scratch;
  scratch.write("a.js", "setTimeout(() => process.exit(1)); setImmediate(() => { throw 1; });");
  write_fake_node(scratch, "exit 1");
  BOOST_TEST(mentions(scratch.shell("tickwise explore a.js"), "2 orders"));
  BOOST_TEST(mentions(scratch.shell("tickwise conform a.js --runtime ./fake --runs 1"), "1 of 1 predicted order"));
}

BOOST_AUTO_TEST_CASE(an_order_that_needs_a_long_stall_conforms_and_says_how_long) {
  const Scratch scratch;
  scratch.write("a.json", R"({"main": [{"setTimeout": "slow", "delay": 100}, {"setTimeout": "quick", "delay": 1}]})");
  write_fake_node(scratch, "echo slow; echo quick");
  const Finished result = scratch.shell("tickwise conform a.json --runtime ./fake --runs 1");
  BOOST_TEST(result.status == 0);
  BOOST_TEST(mentions(result, "legal beyond the bounds, needs a stall of 9"), result.out);
}

BOOST_AUTO_TEST_CASE(an_order_or_an_exit_code_outside_the_model_fails) {
  const Scratch scratch;
  scratch.write("a.json", race);
  for (const std::string_view script : {"echo timeout; echo timeout", "echo timeout; echo immediate; exit 1"}) {
    write_fake_node(scratch, script);
    const Finished result = scratch.shell("tickwise conform a.json --runtime ./fake --runs 1");
    BOOST_TEST(result.status == 1);
    BOOST_TEST(mentions(result, "OUTSIDE THE MODEL"));
  }
}

BOOST_AUTO_TEST_CASE(a_run_that_does_not_end_is_killed_and_leaves_nothing_behind) {
  const Scratch scratch;
  scratch.write("a.json", race);
  write_fake_node(scratch, fmt::format("sleep 600 & echo $! > '{}'; wait", scratch.path("child").string()));
  const Finished result =
      scratch.shell("mkdir tmp && TMPDIR=$PWD/tmp tickwise conform a.json --runtime ./fake --timeout 500");
  BOOST_TEST(result.status == 3);
  BOOST_TEST(std::filesystem::is_empty(scratch.path("tmp")));
  BOOST_TEST(scratch.shell("test -s child && ! kill -0 $(cat child)").status == 0);
}

BOOST_AUTO_TEST_CASE(a_run_that_starves_as_predicted_conforms) {
  const Scratch scratch;
  scratch.write("a.json", R"({"functions": {"f": {"queueMicrotask": {"call": "f"}}},
                              "main": [{"setTimeout": "never"}, "before", {"call": "f"}]})");
  for (const std::string_view runtime : {"node", "chromium"}) {
    const Finished result =
        scratch.shell(fmt::format("tickwise conform a.json --max-callbacks 9999 --runtime {}", runtime));
    BOOST_TEST((result.status == 0 && mentions(result, "Seen 1 time: predicted")), result.out << result.error);
  }
}

BOOST_AUTO_TEST_CASE(a_script_runs_without_its_fence_and_is_not_judged_by_its_random_numbers) {
  if (!has_script_engine()) return;
  const Scratch scratch;
  scratch.write("fenced.js", "```js\nconsole.log(1)\n```\n");
  BOOST_TEST(scratch.shell("tickwise conform fenced.js --runs 1").status == 0);
  BOOST_TEST(
      scratch.shell("echo 'console.log(1)' | iconv -t UTF-16 > wide.js; tickwise conform wide.js --runs 1").status ==
      0);
  const Finished result = scratch.shell("tickwise conform - --runs 1", "console.log(Math.random())");
  BOOST_TEST((result.status == 3 && mentions(result, "random numbers, which differ")), result.out);
}

BOOST_AUTO_TEST_CASE(a_block_of_a_lesson_runs_as_its_fence_says) {
  if (!has_script_engine()) return;
  const Scratch scratch;
  for (const std::string_view name : {"package.json", "above.txt", "course/data.txt"}) scratch.write(name, "{}");
  scratch.write("course/a.md", R"(```js module
process.nextTick(() => console.log('tick')); queueMicrotask(() => console.log('microtask'));
```
```js chromium
// input: click button at 100ms
document.body.append(document.createElement('button'));
document.body.onclick = () => fetch('/data.txt').then(async ({ ok }) => console.log(ok, (await fetch('../above.txt')).ok));
```
)");
  for (const auto& [line, output] : {std::pair{1, R"(["microtask","tick"])"}, std::pair{4, R"(["true true"])"}}) {
    const Finished result = scratch.shell(fmt::format("tickwise conform course/a.md:{} --runs 1 --format json", line));
    BOOST_TEST(mentions(result, fmt::format(R"({},"exitCode":0,"count":1,"standing":"predicted")", output)),
               result.out << result.error);
  }
}

BOOST_AUTO_TEST_CASE(a_real_page_sees_its_own_line_numbers) {
  if (!has_script_engine()) return;
  const Scratch scratch;
  scratch.write("a.html",
                "<!doctype html>\n<script>onerror = (text, file, line) => console.log(line)</script>\n"
                "<script>throw new Error('boom')</script>\n");
  const Finished result = scratch.shell("tickwise conform a.html --runtime chromium --runs 1 --shake --format json");
  BOOST_TEST(mentions(result, R"(["3"],"exitCode":0,"count":1)"), result.out << result.error);
}

BOOST_AUTO_TEST_CASE(what_is_no_runtime_is_refused) {
  const Scratch scratch;
  scratch.write("a.json", race);
  for (const std::string_view runtime : {"./missing", "no-such-runtime", "true"}) {
    BOOST_TEST(scratch.shell(fmt::format("tickwise conform a.json --runtime {}", runtime)).status == 2, runtime);
  }
}

BOOST_AUTO_TEST_CASE(a_browser_gets_real_clicks_and_leaves_nothing_behind) {
  const Scratch scratch;
  scratch.write("a.json", R"({"elements": {"outer": null, "inner": "outer"}, "input": [{"at": 20, "click": "outer"}],
    "main": [{"on": "click", "target": "inner", "do": "no"}, {"on": "click", "target": "outer", "do": {"then": "then"}},
             {"on": "click", "target": "window", "do": "window"}]})");
  const Finished result =
      scratch.shell("mkdir tmp && TMPDIR=$PWD/tmp tickwise conform a.json --runtime chromium --runs 2 --format json");
  BOOST_TEST(mentions(result, R"("output":["then","window"],"exitCode":0,"count":2)"), result.out << result.error);
  BOOST_TEST(std::filesystem::is_empty(scratch.path("tmp")));
}

BOOST_AUTO_TEST_CASE(reproduce_gets_node_to_print_an_order_that_needs_a_stall) {
  const Scratch scratch;
  scratch.write("a.json", R"({"main": [{"setTimeout": "slow", "delay": 60}, {"setTimeout": "quick", "delay": 1}]})");
  const Finished result = scratch.shell(R"(
    token=$(tickwise explore a.json --slack any --format json | node -p 'JSON.parse(fs.readFileSync(0)).orders[1].schedule')
    tickwise reproduce a.json --schedule $token -o bug.js)");
  BOOST_TEST(result.out == "slow\nquick\n", result.error);
  BOOST_TEST(scratch.shell("for try in 1 2 3 4 5 6 7 8 9; do node bug.js | head -1; done | grep slow").status == 0);
}

}  // namespace tickwise::testing
