#include "tests/generator/random_scenario.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <vector>

#include "sim/core/hash.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise {
namespace {

using scenario::Hosts;

/// A program draws on a few topics, so that the steps of each meet often.
enum class Topic : std::uint8_t { basic, control, promises, handles, io, events, messages, scheduling, count };

/// One or more steps, in which <...> is filled in:
///   <body> <result> <async>  a callback's body     <listener> <observer>  one that runs its steps only twice
///   <steps>  a body without its brackets     <label>  a line to print
///   <block>  steps in place     <promise> <link>  a production of that place
///   <a|b>  one of these         <#>  a number that is the production's own
///   <+kind>  a name for a new handle, which later productions can use as <?kind>
struct Production {
  enum class Place : std::uint8_t { statement, promise, link, in_async, in_result, in_listener };

  Topic topic;
  Hosts hosts;
  unsigned weight;
  std::string_view text;
  Place place = Place::statement;
};

using enum Topic;
using enum Production::Place;
constexpr Hosts every = Hosts::all;
constexpr Hosts modern = Hosts::all_but_node_10;
constexpr Hosts on_node = Hosts::node;
constexpr Hosts on_page = Hosts::browser;

/// Prints once in each of four generations of microtasks, which shows how many ticks other steps take.
constexpr std::string_view ruler =
    R"({"then": <label>, "chain": [{"then": <label>}, {"then": <label>}, {"then": <label>}]})";

constexpr std::array productions = std::to_array<Production>({
    {basic, every, 8, R"({"setTimeout": <body>, "delay": <0|0|0|1|1|2|3|5>})"},
    {basic, on_node, 6, R"({"setImmediate": <body>})"},
    {basic, on_node, 2, R"({"nextTick": <body>})"},
    {basic, modern, 1, R"({"queueMicrotask": <body>})"},
    {basic, every, 2, R"({"then": <body>})"},
    {basic, every, 2, ruler},
    {basic, on_page, 1, R"({"setTimeout": <body>, "delay": <10|17|30|33|36>})"},

    {control, every, 4, R"({"busy": <1|2|4|7>})"},
    {control, every, 2, R"({"repeat": 2, "do": <block>})"},
    {control, every, 2, R"({"add": "n", "by": <1|2|-1>, "modulo": 3}, {"log": "n={n}"})"},
    {control, every, 2, R"({"set": "n", "to": <0|2>}, {"setTimeout": <body>, "delay": "n"})"},
    {control, every, 2, R"({"add": "n"}, {"if": ["n", "<==|!=>", 1], "do": <block>, "else": <block>})"},
    {control, every, 2, R"({"try": <block>, "catch": <block>})"},
    {control, every, 2, R"({"try": <block>, "finally": <block>})"},
    {control, every, 1, R"({"try": [{"throw": "e<#>"}], "catch": <block>, "finally": <block>})"},
    {control, every, 3, R"({"call": "<?function>"})"},
    {control, every, 2, R"({"throw": "e<#>"})"},

    {promises, every, 8, ruler},
    {promises, every, 2, R"({"throw": "e<#>"})"},
    {promises, every, 12, R"({"async": <async>, "as": "<+promise>"})"},
    {promises, every, 8, R"({"resolved": <promise>, "chain": [<link>, <link>]})"},
    {promises, every, 6, R"({"then": <result>, "of": {"resolved": <promise>}, "as": "<+promise>"})"},
    {promises, every, 3, R"({"catch": <result>, "of": "<?promise>"})"},
    {promises, every, 2, R"({"finally": <result>, "of": "<?promise>"})"},
    {promises, every, 3, R"({"rejected": "e<#>", "as": "<+promise>"})"},
    {promises, every, 5, R"({"promise": <body>, "as": "<+deferred>", "chain": [<link>]})"},
    {promises, every, 8, R"({"resolve": "<?deferred>", "with": <promise>})"},
    {promises, every, 4, R"({"reject": "<?deferred>", "reason": "e<#>"})"},
    {promises, every, 4, R"({"<all|race>": [<promise>, <promise>], "chain": [<link>]})"},
    {promises, modern, 3, R"({"<allSettled|any>": [<promise>, <promise>], "chain": [<link>]})"},
    {basic, every, 40, R"({"await": <promise>})", in_async},
    {promises, every, 8, R"({"return": <promise>})", in_result},
    {basic, every, 5, "null", promise},
    {basic, every, 3, R"({"resolved": null})", promise},
    {promises, every, 4, R"("<?promise>")", promise},
    {promises, every, 3, R"("<?deferred>")", promise},
    {promises, every, 2, R"({"rejected": "e<#>"})", promise},
    {promises, every, 3, R"({"async": <async>})", promise},
    {promises, every, 2, R"({"sleep": <0|1|2>})", promise},
    {promises, every, 1, R"({"<all|race>": []})", promise},
    {control, every, 3, R"({"call": "<?function>"})", promise},
    {basic, every, 4, R"({"then": <result>})", link},
    {basic, every, 2, R"({"then": <result>, "onRejected": <result>})", link},
    {basic, every, 2, R"({"<catch|finally>": <result>})", link},

    {handles, every, 8, R"({"setTimeout": <body>, "delay": <0|1|2|4>, "as": "<+timer>"})"},
    {handles, on_node, 4, R"({"setImmediate": <body>, "as": "<+immediate>"})"},
    {handles, every, 4,
     R"({"add": "made<#>"}, {"if": ["made<#>", "==", 1], "do": {"setInterval": [{"add": "c<#>"},)"
     R"( {"if": ["c<#>", ">=", <2|2|3>], "do": {"clear": "i<#>"}}, <steps>],)"
     R"( "delay": <0|1|2|3>, "as": "i<#>"}})"},
    {handles, on_page, 1,
     R"({"add": "made<#>"}, {"if": ["made<#>", "==", 1], "do": {"setInterval": [{"add": "c<#>"}, {"log": "c{c<#>}"},)"
     R"( {"if": ["c<#>", "==", 8], "do": {"clear": "i<#>"}}], "as": "i<#>"}})"},
    {handles, every, 5, R"({"clear": "<?timer>"})"},
    {handles, on_node, 3, R"({"<clear|unref|unref|ref>": "<?immediate>"})"},
    {handles, on_node, 5, R"({"<unref|unref|ref>": "<?timer>"})"},
    {handles, on_node, 5, R"({"add": "c<#>"}, {"if": ["c<#>", "==", 1], "do": {"refresh": "<?timer>"}})"},

    {io, on_node, 3, R"({"readFile": <body>})"},
    {io, on_node, 5, R"({"stat": <body>})"},
    {io, on_node, 5, R"({"close": <body>})"},
    {io, on_node, 3, R"({"connectError": <body>})"},
    {io, on_page, 5, R"({"fetch": <result>})"},
    {io, on_page, 2, R"({"fetch": null})", promise},
    {io, on_page, 6, R"({"requestAnimationFrame": <body>, "as": "<+frame>"})"},
    {io, on_page, 2, R"({"clear": "<?frame>"})"},
    {io, on_page, 1, R"({"busy": 20})"},

    {events, on_node, 5,
     R"({"on": "<beforeExit|exit|uncaughtException|uncaughtException|unhandledRejection|)"
     R"(rejectionHandled>", "target": "process", "once": <false|false|true>, "do": <listener>,)"
     R"( "as": "<+listener>"})"},
    {events, on_node, 1, R"({"<exit|exitCode|exitCode>": <0|3>})"},
    {events, every, 3, R"({"<throw|rejected>": "e<#>"})"},
    {events, every, 2, R"({"clear": "<?listener>"})"},
    {events, on_page, 10,
     R"({"on": "<click|click|click|mousedown>", "target": "<inner|inner|outer|document|window>",)"
     R"( "capture": <false|false|true>, "once": <false|false|true>, "do": <listener>, "as": "<+listener>"})"},
    {events, on_page, 3,
     R"({"on": "<error|unhandledrejection|rejectionhandled|load|DOMContentLoaded>",)"
     R"( "target": "window", "do": <listener>})"},
    {events, on_page, 5, R"({"dispatch": "click", "target": "<inner|inner|outer>", "bubbles": <true|true|false>})"},
    {events, on_page, 4,
     R"({"observe": "<inner|outer>", "subtree": <true|false>, "do": <observer>, "as": "<+observer>"})"},
    {events, on_page, 6, R"({"mutate": "<inner|outer>"})"},
    {events, on_page, 1, R"({"clear": "<?observer>"})"},
    {events, on_page, 6, R"({"<stopPropagation|stopImmediatePropagation>": null})", in_listener},

    {messages, modern, 8,
     R"({"on": "message", "target": "<a|b|b>", "once": <false|false|false|true>,)"
     R"( "do": <listener>, "as": "<+listener>"})"},
    {messages, modern, 12, R"({"postMessage": "<a|a|b>"})"},
    {messages, modern, 1, R"({"closePort": "<a|b>"})"},
    {messages, on_node, 1, R"({"<ref|unref>": "<a|b>"})"},
    {messages, on_page, 3, R"({"on": "message", "target": "window", "do": <listener>})"},
    {messages, on_page, 4, R"({"postMessage": "window"})"},

    {scheduling, on_page, 8, R"({"postTask": <result>, "priority": "<user-blocking|user-visible|background>"})"},
    {scheduling, on_page, 3, R"({"postTask": <result>, "chain": [<link>]})"},
    {scheduling, on_page, 2, R"({"postTask": <result>, "delay": <1|3>})"},
    {scheduling, on_page, 4, R"({"async": [{"await": {"yield": null}}, <steps>]})"},
    {scheduling, on_page, 3, R"({"yield": null})", promise},
    {scheduling, on_page, 3, R"({"requestIdleCallback": <body>, "as": "<+idle>"})"},
    {scheduling, on_page, 1, R"({"requestIdleCallback": <body>, "timeout": 2})"},
    {scheduling, on_page, 1, R"({"clear": "<?idle>"})"},
});

class Generator {
 public:
  Generator(std::uint64_t seed, const RandomScenarioOptions& options)
      : options_(options), state_(mix(seed)), budget_(options.size) {
    constexpr int topics_drawn = 3;
    if (options.steps == RandomScenarioOptions::Steps::timers_and_immediates) return;
    const bool node = options.host.family == Family::node;
    for (int drawn = 0; drawn < topics_drawn; ++drawn) {
      topics_ |= 1U << (1 + below(static_cast<std::size_t>(node ? scheduling : count) - 1));
    }
    if (!includes(modern, options.host)) topics_ &= ~(1U << static_cast<unsigned>(messages));
  }

  std::string scenario() {
    const bool node = options_.host.family == Family::node;
    std::string text = fmt::format("{{\"hosts\": [\"{}\"],\n", options_.host.name);
    const bool module = topics_ != 1 && includes(modern, options_.host) && below(6) == 0;
    if (module) text += " \"entry\": \"module\",\n";
    if (has(messages)) text += " \"channels\": [[\"a\", \"b\"]],\n";
    if (has(events) && !node) {
      text += " \"elements\": {\"outer\": null, \"inner\": \"outer\"},\n";
      if (below(3) == 0) text += " \"input\": [{\"at\": 100, \"click\": \"inner\"}],\n";
    }
    if (has(control)) {
      text += fmt::format(" \"functions\": {{\"f\": {}}},\n", fill(R"(<result>)", Scope::plain));
      names_["function"].emplace_back("f");
    }
    std::vector<std::string> steps;
    // An open port with a listener would keep Node alive for ever.
    if (has(messages) && node)
      steps.emplace_back(R"({"setTimeout": [{"closePort": "a"}, {"closePort": "b"}], "delay": 12})");
    if ((has(events) || has(promises)) && below(2) == 0)
      steps.push_back(reporter(node ? "uncaughtException" : "error"));
    if (has(promises) && below(2) == 0) steps.push_back(reporter(node ? "unhandledRejection" : "unhandledrejection"));
    while (budget_ > 0)
      steps.push_back(below(8) == 0 ? label() : produce(statement, module ? Scope::module : Scope::plain));
    return text + fmt::format(" \"main\": [\n  {}\n ]}}\n", fmt::join(steps, ",\n  "));
  }

 private:
  enum class Scope : std::uint8_t { plain, module, result, async, listener };

  std::size_t below(std::size_t bound) { return mix(state_++) % bound; }
  [[nodiscard]] bool has(Topic topic) const { return (topics_ >> static_cast<unsigned>(topic) & 1U) != 0; }
  std::string label() { return fmt::format("\"L{}\"", ++labels_); }

  [[nodiscard]] std::string reporter(std::string_view event) const {
    return fmt::format(R"({{"on": "{0}", "target": "{1}", "do": "{0}"}})", event,
                       options_.host.family == Family::node ? "process" : "window");
  }

  [[nodiscard]] bool fits(const Production& production, Production::Place place, Scope scope) {
    if (!has(production.topic) || !includes(production.hosts, options_.host)) return false;
    if (const std::size_t use = production.text.find("<?"); use != std::string_view::npos) {
      const std::string_view rest = production.text.substr(use + 2);
      if (names_[rest.substr(0, rest.find('>'))].empty()) return false;
    }
    if (place != statement) return production.place == place;
    switch (production.place) {
      case in_async: return scope == Scope::async || (scope == Scope::module && below(4) == 0);
      case in_result: return scope == Scope::async || scope == Scope::result;
      case in_listener: return scope == Scope::listener;
      default: return production.place == statement;
    }
  }

  std::string produce(Production::Place place, Scope scope) {
    if (place == statement) --budget_;
    std::vector<const Production*> lots;
    for (const Production& production : productions) {
      if (fits(production, place, scope)) lots.insert(lots.end(), production.weight, &production);
    }
    return fill(lots[below(lots.size())]->text, scope);
  }

  std::string fill(std::string_view pattern, Scope scope) {
    const std::size_t own = ++serial_;
    std::string text;
    for (std::size_t open = pattern.find('<'); open != std::string_view::npos; open = pattern.find('<')) {
      const std::size_t close = pattern.find('>', open);
      text += pattern.substr(0, open);
      text += part(pattern.substr(open + 1, close - open - 1), own, scope);
      pattern.remove_prefix(close + 1);
    }
    return text.append(pattern);
  }

  std::string part(std::string_view name, std::size_t own, Scope scope) {
    if (name == "#") return std::to_string(own);
    if (name == "label") return label();
    if (name == "body") return steps(Scope::plain);
    if (name == "result") return steps(Scope::result);
    if (name == "async") return steps(Scope::async);
    if (name == "block") return steps(scope);
    if (name == "steps") {
      const std::string list = steps(Scope::plain);
      return list.substr(1, list.size() - 2);
    }
    if (name == "promise") return produce(promise, scope);
    if (name == "link") return produce(link, scope);
    if (name == "listener" || name == "observer") {
      const std::string body = steps(name == "listener" ? Scope::listener : Scope::plain);
      return fmt::format(R"([{{"add": "c{0}"}}, {{"if": ["c{0}", "<=", 2], "do": {1}}}])", own, body);
    }
    if (name.starts_with('+')) return names_[name.substr(1)].emplace_back(fmt::format("{}{}", name.substr(1), own));
    if (name.starts_with('?')) return names_[name.substr(1)][below(names_[name.substr(1)].size())];
    for (std::size_t skip = below(static_cast<std::size_t>(std::ranges::count(name, '|')) + 1); skip > 0; --skip) {
      name.remove_prefix(name.find('|') + 1);
    }
    return std::string{name.substr(0, name.find('|'))};
  }

  std::string steps(Scope scope) {
    std::string text = '[' + label();
    while (budget_ > 0 && below(5) < (scope == Scope::async ? 3U : 2U)) {
      const std::string step = produce(statement, scope);
      text += ", " + step;
      if (step.starts_with("{\"await\"")) text += ", " + label();
    }
    return text + ']';
  }

  const RandomScenarioOptions& options_;
  std::uint64_t state_;
  std::size_t budget_;
  unsigned topics_ = 1;
  std::size_t labels_ = 0;
  std::size_t serial_ = 0;
  std::map<std::string_view, std::vector<std::string>> names_;
};

}  // namespace

std::string random_scenario(std::uint64_t seed, const RandomScenarioOptions& options) {
  return Generator{seed, options}.scenario();
}

}  // namespace tickwise
