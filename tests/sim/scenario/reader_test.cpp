#include <array>
#include <boost/test/unit_test.hpp>

#include "oracle/system/files.hpp"
#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/scenario/vocabulary.hpp"
#include "tests/sim/scenario/seeded_orders.hpp"
#include "tests/support/files.hpp"

namespace tickwise::testing {
namespace {

/// The message for a text that cannot run on `host`, or else its order at seed 0.
std::string reading_of(std::string text, std::string_view host = "node") {
  try {
    return *seeded_orders(*read_scenario("a.json", std::move(text)), host_named(host), 1).begin();
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string nested(std::size_t depth, std::string_view verb) {
  std::string text = "{\"main\": [";
  for (std::size_t level = 0; level < depth; ++level) text.append("{\"").append(verb).append("\": [");
  text += "\"deep\"";
  for (std::size_t level = 0; level < depth; ++level) text += "]}";
  return text + "]}";
}

struct Refusal {
  std::string_view text;
  std::string_view message;
};

constexpr std::array refusals = std::to_array<Refusal>({
    {R"()", R"(a.json:1:1: not valid JSON: the file is empty; the least scenario is {"main": []})"},
    {R"({"main": ["a",]})", R"(a.json:1:15: not valid JSON: remove the comma before ']')"},
    {R"({"main": ["a" "b"]})", R"(a.json:1:15: not valid JSON: a comma is missing before this)"},
    {R"({main: []})", R"(a.json:1:2: not valid JSON: keys and text need straight double quotes, as in "main")"},
    {R"({'main': []})", R"(a.json:1:2: not valid JSON: keys and text need straight double quotes, as in "main")"},
    {R"({"main": ["a"])", R"(a.json:1:15: not valid JSON: the '{' on line 1 is never closed)"},
    {R"({"main": ["a]})", R"(a.json:1:15: not valid JSON: invalid string: missing closing quote)"},
    {R"({"main": []} x)", R"(a.json:1:14: not valid JSON: text follows the end of the scenario; check the brackets)"},
    {"```json\n{}\n```", "a.json:1:1: not valid JSON: remove the Markdown fence around the scenario"},
    {R"({"until": -Infinity})",
     "a.json:1:12: not valid JSON: Infinity is no JSON value; write a number, true, false or null"},
    {R"(["a"])", R"(a.json:1:1: found a list; expected a scenario, such as {"main": ["hello"]})"},
    {R"({"mian": []})", R"(a.json:1:2: unknown key "mian"; did you mean "main"?)"},
    {R"({"title": "a"})", R"(a.json:1:1: the scenario has no "main"; put its steps there, as in "main": ["hello"])"},
    {R"({"main": [], "main": []})", R"(a.json:1:14: duplicate key "main"; keep one of them)"},
    {R"({"main": [], "version": 2})",
     R"(a.json:1:25: unknown format version at /version; this Tickwise reads version 1)"},
    {R"({"main": [], "slack": -1})", R"(a.json:1:23: -1 is too small at /slack; the least is 0)"},
    {R"({"main": [], "expect": {"node": ["a"]}})",
     R"(a.json:1:34: found "a" at /expect/node/0; expected an order: a list of lines, such as ["a", "b"])"},
    {R"({"main": [1]})",
     R"(a.json:1:11: found 1 at /main/0; expected a step: text to print, or an object such as {"setTimeout": )"
     R"(["a"]})"},
    {R"({"main": [{"setTimout": []}]})",
     R"(a.json:1:12: unknown step "setTimout" at /main/0; did you mean "setTimeout"?)"},
    {R"({"main": [{"settimeout": []}]})",
     R"(a.json:1:12: unknown step "settimeout" at /main/0; did you mean "setTimeout"?)"},
    {R"({"main": [{"clearTimeout": "t"}]})",
     R"(a.json:1:12: unknown step "clearTimeout" at /main/0; did you mean "clear"?)"},
    {R"({"main": [{"setTimeout": [], "dealy": 1}]})",
     R"(a.json:1:30: "setTimeout" has no option "dealy" at /main/0; did you mean "delay"?)"},
    {R"({"main": [{"setTimeout": [], "delay": "5"}]})",
     R"(a.json:1:39: unknown counter "5" at /main/0/delay; write a number without quotes)"},
    {R"({"main": [{"setTimeout": [], "delay": 1e999}]})",
     R"(a.json:1:43: not valid JSON: number overflow parsing '1e999')"},
    {R"({"main": [{"setTimeout": [], "nextTick": []}]})",
     R"(a.json:1:30: the step has two verbs, "setTimeout" and "nextTick", at /main/0; give each a step of its own)"},
    {R"({"main": [{"repeat": 2}]})", R"(a.json:1:11: "repeat" needs "do" at /main/0; add it. The steps to run.)"},
    {R"({"main": [{"repeat": 1.5, "do": []}]})",
     R"(a.json:1:22: found 1.5 at /main/0/repeat; expected a whole number or a counter)"},
    {R"({"main": [{"repeat": 1e30, "do": []}]})",
     R"(a.json:1:22: 1e+30 is too large at /main/0/repeat; the limit is 9007199254740991)"},
    {R"({"main": [{"call": "agian"}], "functions": {"again": []}})",
     R"(a.json:1:20: unknown function "agian" at /main/0/call; did you mean "again"?)"},
    {R"({"main": [{"clear": "t"}]})",
     R"(a.json:1:21: unknown name "t" at /main/0/clear; give a step that name with "as")"},
    {R"({"main": [{"add": "count"}, {"log": "{cuont}"}]})",
     R"(a.json:1:37: unknown counter "cuont" at /main/1/log; did you mean "count"?)"},
    {R"({"main": [{"add": "i"}, {"if": ["i", "=", 1], "do": []}]})",
     R"(a.json:1:38: found "=" at /main/1/if/1; expected "<", "<=", "==", "!=", ">=" or ">")"},
    {R"({"main": [{"await": null}]})",
     R"(a.json:1:11: "await" is not directly in an async function at /main/0; wrap it in "async", or set "entry": )"
     R"("module")"},
    {R"({"main": [{"setTimeout": [], "as": "t"}, {"async": {"await": "t"}}]})",
     R"(a.json:1:62: "t" names a timer at /main/1/async/await; expected a promise)"},
    {R"({"main": [{"mutate": "iner"}], "elements": {"inner": null}})",
     R"(a.json:1:22: unknown element "iner" at /main/0/mutate; did you mean "inner"?)"},
    {R"({"main": [], "elements": {"a": "b", "b": "a"}})",
     R"(a.json:1:27: the parents of "a" form a circle or pass the limit of 1000 at /elements; give the outermost )"
     R"(element the parent null)"},
    {R"({"main": [{"on": "exti", "target": "process", "do": []}]})",
     R"(a.json:1:18: nothing fires the event "exti" on "process" at /main/0/on; did you mean "exit"?)"},
});

}  // namespace

BOOST_AUTO_TEST_CASE(bad_input_gets_its_place_its_cause_and_a_way_out) {
  for (const Refusal& refusal : refusals) BOOST_TEST(reading_of(std::string{refusal.text}) == refusal.message);
}

BOOST_AUTO_TEST_CASE(a_file_as_people_save_it_reads_like_a_clean_one) {
  BOOST_TEST(reading_of("\xEF\xBB\xBF// A note.\r\n{\r\n\t\"main\": [\"a\", /* \"b\", */ \"c\"]\r\n}\r\n\r\n") ==
             "a c");
  BOOST_TEST(reading_of(R"({"main": {"delay": 1.0, "setTimeout": "a"}, "hosts": ["NODE"], "version": 1})") == "a");
}

BOOST_AUTO_TEST_CASE(columns_count_characters_and_skip_a_byte_order_mark) {
  BOOST_TEST(reading_of("\xEF\xBB\xBF{\"main\": [\"\uD55C\uAE00\", 1]}").starts_with("a.json:1:17: "));
  BOOST_TEST(reading_of("{\r\n\"main\":\r\n  [1]}").starts_with("a.json:3:4: "));
}

BOOST_AUTO_TEST_CASE(steps_nest_up_to_the_limit_and_no_deeper) {
  BOOST_TEST(reading_of(nested(max_nesting - 1, "nextTick")) == "deep");
  BOOST_TEST(reading_of(nested(max_nesting - 1, "async")) == "deep");
  BOOST_TEST(reading_of(nested(100 * max_nesting, "async")).find("deeper than the limit of 1000") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_step_that_the_host_lacks_is_named_with_its_first_place) {
  const std::string text = "{\"functions\": {\"f\": {\"nextTick\": []}},\n\"main\": {\"nextTick\": []}}";
  BOOST_TEST(reading_of(text, "firefox") ==
             "a.json:1:21: firefox lacks the step \"nextTick\", which is only in Node; choose another --host");
  BOOST_CHECK_THROW(std::ignore = read_scenario("a.json", text)->simulate(host_named("browser"), {}), Unsupported);
}

BOOST_AUTO_TEST_CASE(the_schema_in_the_source_tree_is_the_one_that_the_program_prints) {
  BOOST_TEST((read_file(project_path("scenarios/schema/scenario.schema.json")) == scenario_schema()),
             "write it again with: tickwise schema > scenarios/schema/scenario.schema.json");
}

BOOST_AUTO_TEST_CASE(the_schema_has_every_step_option_and_top_level_key) {
  const std::string schema = scenario_schema();
  const auto has = [&](std::string_view key) {
    return schema.find('"' + std::string{key} + "\": {") != std::string::npos;
  };
  for (const scenario::TopLevelKey& key : scenario::top_level_keys()) BOOST_TEST(has(key.name), key.name);
  for (const scenario::VerbEntry& entry : scenario::verb_entries()) {
    BOOST_TEST(has(entry.key.name), entry.key.name);
    for (const scenario::Key* option : entry.options()) BOOST_TEST(has(option->name), option->name);
  }
}

}  // namespace tickwise::testing
