#include "sim/scenario/read/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "sim/scenario/read/json_document.hpp"
#include "sim/scenario/read/names.hpp"
#include "sim/scenario/read/step_compiler.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {
namespace {

Duration duration_in(JsonValue value, std::string_view wanted = "milliseconds") {
  return from_milliseconds(value.number(wanted, 0, max_milliseconds));
}

void check_keys(JsonValue object, std::span<const std::string_view> known, std::string_view wanted) {
  for (const JsonValue key : object.keys(wanted)) {
    if (std::find(known.begin(), known.end(), key.text()) != known.end()) continue;
    const bool step = find_verb(key.text()) != nullptr;
    key.refuse("unknown key " + cited(key.text()),
               step ? "; steps go in \"main\"" : suggest(key.text(), known, "use " + one_of(known)));
  }
}

void check_top_level(JsonValue root) {
  std::vector<std::string_view> known;
  for (const TopLevelKey& key : top_level_keys()) known.push_back(key.name);
  constexpr std::string_view wanted = R"(a scenario, such as {"main": ["hello"]})";
  // The version comes first, since a later format may have other keys.
  if (const auto version = root.keys(wanted).find("version");
      version && version->number("the number 1", 0, max_counter) != 1) {
    version->refuse("unknown format version", "; this Tickwise reads version 1");
  }
  check_keys(root, known, wanted);
  if (!root.find("main"))
    root.refuse("the scenario has no \"main\"", "; put its steps there, as in \"main\": [\"hello\"]");
  if (const auto schema = root.find("$schema")) std::ignore = schema->string("a path or URL");
}

Settings::Expectation read_expectation(JsonValue host) {
  Settings::Expectation expectation{host_named(host.text(), host.site()), {}, host.site()};
  constexpr std::string_view wanted = R"(a list of one or more orders, such as [["a", "b"]])";
  if (host.value().items(wanted).size() == 0) host.value().refuse_type(wanted);
  for (const JsonValue order : host.value()) {
    std::vector<std::string>& lines = expectation.orders.emplace_back();
    for (const JsonValue line : order.items(R"(an order: a list of lines, such as ["a", "b"])")) {
      lines.emplace_back(line.string("a line of text"));
    }
  }
  return expectation;
}

Settings read_settings(JsonValue root) {
  Settings settings;
  if (const auto title = root.find("title")) settings.title = title->string("text");
  if (const auto description = root.find("description")) settings.description = description->string("text");
  if (const auto until = root.find("until")) settings.until = duration_in(*until);
  if (const auto hosts = root.find("hosts")) {
    for (const JsonValue host : hosts->items("a list such as [\"node\", \"browser\"]")) {
      settings.hosts.push_back(host_named(host.string("the name of a host"), host.site()));
    }
  }
  if (const auto slack = root.find("slack")) {
    settings.slack_given = true;
    if (slack->is(JsonKind::string) && slack->text() == "any") {
      settings.bounds = Bounds::any();
    } else {
      settings.bounds.slack = duration_in(*slack, "milliseconds or \"any\"");
    }
  }
  if (const auto seeds = root.find("seeds")) {
    for (const JsonValue seed : seeds->items("a list such as [0, 1]")) {
      settings.seeds.push_back(static_cast<Seed>(seed.integer("a whole number", 0, max_counter)));
    }
  }
  if (const auto expect = root.find("expect")) {
    for (const JsonValue host : expect->keys(R"(an object such as {"node": [["a", "b"]]})")) {
      settings.expect.push_back(read_expectation(host));
    }
  }
  return settings;
}

void read_input(JsonValue input, Code& code, Names& names) {
  constexpr std::string_view wanted = R"(a click, such as {"at": 100, "click": "button"})";
  constexpr std::array<std::string_view, 2> keys{"at", "click"};
  for (const JsonValue click : input.items("a list of clicks")) {
    check_keys(click, keys, wanted);
    if (click.size() != keys.size()) click.refuse("the click is incomplete", "; give both \"at\" and \"click\"");
    code.clicks.push_back(
        {duration_in(*click.find("at")), names.target(*click.find("click"), Type::element), click.offset()});
    names.need("user input", Hosts::browser, click);
  }
  std::ranges::stable_sort(code.clicks, {}, &Click::at);
}

void read_entry(JsonValue entry, Code& code, Names& names) {
  constexpr std::string_view wanted = R"("script" or "module")";
  code.module = entry.string(wanted) == "module";
  if (!code.module && entry.text() != "script") entry.refuse_type(wanted);
  if (code.module) names.need("a module as the entry", Hosts::all_but_node_10, entry);
}

Code read_code(JsonValue root) {
  Code code;
  Names names{code};
  if (const auto entry = root.find("entry")) read_entry(*entry, code, names);
  if (const auto elements = root.find("elements")) names.declare_elements(*elements);
  if (const auto channels = root.find("channels")) names.declare_channels(*channels);
  if (const auto input = root.find("input")) read_input(*input, code, names);

  std::vector<JsonValue> bodies{*root.find("main")};
  if (const auto functions = root.find("functions")) {
    for (const JsonValue name : functions->keys(R"(an object such as {"f": ["a"]})")) {
      names.declare_function(name.text());
      bodies.push_back(name.value());
    }
  }
  // No value makes more than one step, and a function makes a few of its own.
  constexpr std::size_t steps_of_a_function = 4;
  std::size_t most_steps = 0;
  for (const JsonValue body : bodies) most_steps += body.extent() + steps_of_a_function;
  code.steps.reserve(most_steps);

  StepCompiler compiler{code, names};
  for (Index function = 0; function < bodies.size(); ++function) compiler.compile_function(function, bodies[function]);
  names.check();
  std::sort(code.needs.begin(), code.needs.end(),
            [](const Need& left, const Need& right) { return left.offset < right.offset; });
  return code;
}

void read_document(Scenario& scenario) {
  const JsonDocument document{scenario.source};
  check_top_level(document.root());
  scenario.settings = read_settings(document.root());
  scenario.code = read_code(document.root());
}

void find_callees(Code& code) {
  code.callees.reserve(code.steps.size());
  for (const Step& step : code.steps) {
    const Index function = code.sole_call(step.body);
    code.callees.push_back(function == none ? none : code.steps[function].body);
  }
}

}  // namespace

Scenario compile_scenario(SourceText source) {
  Scenario scenario{std::move(source)};
  read_document(scenario);
  find_callees(scenario.code);
  return scenario;
}

}  // namespace tickwise::scenario
