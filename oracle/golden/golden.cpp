#include "oracle/golden/golden.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <nlohmann/json.hpp>

#include "oracle/text/lines.hpp"
#include "sim/core/spelling.hpp"
#include "sim/core/utf8.hpp"
#include "sim/scenario/read/json_document.hpp"

namespace tickwise {
namespace {

using Json = nlohmann::ordered_json;
using scenario::JsonValue;

constexpr int golden_version = 1;

/// The lines as they will be read back: JSON has no way to keep bytes that are not UTF-8.
LineList storable(const SharedText& output) {
  if (is_ascii(output)) return LineList::of(output);
  LineList lines;
  for (const std::string_view line : LinesOf{output}) lines.add(well_formed_utf8(line));
  return lines;
}

/// A lower bound on the size of its text, which spares building one that is far too large.
std::size_t least_bytes(const Golden& golden) {
  constexpr std::size_t indent_and_quotes = 14;
  std::size_t bytes = 0;
  const auto add = [&](const RecordedOrder& order) {
    bytes += order.lines.text().size() + order.lines.size() * indent_and_quotes;
  };
  for (const auto& [host, record] : golden) {
    if (record.orders) std::ranges::for_each(*record.orders, add);
    for (const auto& [seed, order] : record.seeds) add(order);
  }
  return bytes;
}

Json write_bound(const std::optional<Duration>& bound) {
  if (!bound) return "any";
  const auto whole = std::chrono::floor<std::chrono::milliseconds>(*bound);
  return whole == *bound ? Json(whole.count()) : Json(to_milliseconds(*bound));
}

Json write_order(const RecordedOrder& order) {
  Json json = Json::object();
  if (order.exit_code != 0) json["exitCode"] = order.exit_code;
  if (order.uncaught) json["uncaught"] = true;
  if (order.starved) json["starved"] = true;
  if (order.never_exits) json["neverExits"] = true;
  json["output"] = Json::array_t(order.lines.begin(), order.lines.end());
  return json;
}

Json write_record(const HostRecord& record) {
  Json json{{"slack", write_bound(record.bounds.slack)}, {"latency", write_bound(record.bounds.latency)}};
  if (record.until) json["until"] = write_bound(record.until);
  if (record.bounds_from_program) json["boundsFromProgram"] = true;
  if (!record.environment.variables.empty()) json["env"] = record.environment.variables;
  if (!record.environment.arguments.empty()) json["args"] = record.environment.arguments;
  if (record.extra_host) json["extraHost"] = true;
  if (record.orders) {
    for (const RecordedOrder& order : *record.orders) json["orders"].push_back(write_order(order));
  }
  for (const auto& [seed, order] : record.seeds) json["seeds"][std::to_string(seed)] = write_order(order);
  return json;
}

/// Refuses what is not an object, or has another key than these.
void allow_keys(JsonValue object, const std::vector<std::string_view>& known) {
  for (const JsonValue key : object.keys("an object")) {
    if (std::ranges::find(known, key.text()) != known.end()) continue;
    key.refuse("unknown key " + scenario::cited(key.text()), did_you_mean(key.text(), known));
  }
}

JsonValue member_of(JsonValue object, std::string_view key) {
  const std::optional<JsonValue> member = object.keys("an object").find(key);
  if (!member) object.refuse(fmt::format("the key \"{}\" is missing", key));
  return *member;
}

bool read_flag(JsonValue object, std::string_view key) {
  const std::optional<JsonValue> member = object.find(key);
  return member && member->boolean();
}

int read_integer(JsonValue value, int least) {
  return static_cast<int>(value.integer("a whole number", least, std::numeric_limits<int>::max()));
}

std::optional<Duration> read_bound(JsonValue value) {
  constexpr double most_ms = 1e12;
  if (value.is(scenario::JsonKind::string) && value.text() == "any") return std::nullopt;
  return from_milliseconds(value.number("milliseconds or \"any\"", 0, most_ms));
}

RecordedOrder read_order(JsonValue object) {
  allow_keys(object, {"output", "exitCode", "starved", "uncaught", "neverExits"});
  RecordedOrder order{.starved = read_flag(object, "starved"),
                      .uncaught = read_flag(object, "uncaught"),
                      .never_exits = read_flag(object, "neverExits")};
  if (const auto code = object.find("exitCode")) order.exit_code = read_integer(*code, std::numeric_limits<int>::min());
  for (const JsonValue line : member_of(object, "output").items("a list of lines")) {
    order.lines.add(line.string("a line, as a string"));
  }
  return order;
}

HostRecord read_record(JsonValue object) {
  allow_keys(object, {"slack", "latency", "until", "boundsFromProgram", "env", "args", "extraHost", "orders", "seeds"});
  HostRecord record{.bounds = {read_bound(member_of(object, "slack")), read_bound(member_of(object, "latency"))},
                    .bounds_from_program = read_flag(object, "boundsFromProgram"),
                    .extra_host = read_flag(object, "extraHost")};
  if (const auto until = object.find("until")) record.until = read_bound(*until);
  if (const auto variables = object.find("env")) {
    for (const JsonValue name : variables->keys("an object")) {
      const std::string assignment = fmt::format("{}={}", name.text(), name.value().string("a string"));
      assign_variable(record.environment, assignment, name.site());
    }
  }
  if (const auto arguments = object.find("args")) {
    for (const JsonValue argument : arguments->items("a list of strings")) {
      add_argument(record.environment, argument.string("a string"), argument.site());
    }
  }
  if (const auto orders = object.find("orders")) {
    record.orders.emplace();
    for (const JsonValue order : orders->items("a list of orders")) record.orders->insert(read_order(order));
    if (record.orders->empty()) orders->refuse("the list of orders is empty, but every program has one");
  }
  if (const auto seeds = object.find("seeds")) {
    for (const JsonValue key : seeds->keys("an object")) {
      Seed seed = 0;
      std::from_chars(key.text().data(), key.text().data() + key.text().size(), seed);
      if (std::to_string(seed) != key.text()) key.refuse(scenario::cited(key.text()) + " is not a seed");
      record.seeds[seed] = read_order(key.value());
    }
  }
  if (!record.orders && record.seeds.empty()) object.refuse("there are neither orders nor seeds");
  return record;
}

scenario::JsonDocument parse_golden_json(const scenario::SourceText& source) {
  try {
    return scenario::JsonDocument{source};
  } catch (const InputError& error) {
    const bool conflicted =
        source.text().starts_with("<<<<<<<") || source.text().find("\n<<<<<<<") != std::string::npos;
    throw InputError(error.site(), conflicted ? "this golden has a merge conflict" : "this golden is not valid JSON");
  }
}

}  // namespace

RecordedOrder record_order(const Outcome& outcome) {
  constexpr std::size_t lines_of_starved_run = 100;
  RecordedOrder order{.exit_code = outcome.exit_code_so_far(),
                      .starved = outcome.end == End::starved,
                      .uncaught = !outcome.errors.empty(),
                      .never_exits = !outcome.waits_for.empty()};
  order.lines =
      storable(order.starved ? SharedText{leading_lines(outcome.output, lines_of_starved_run)} : outcome.output);
  return order;
}

std::optional<std::string> golden_text(const Golden& golden, std::size_t max_bytes) {
  if (least_bytes(golden) > max_bytes) return std::nullopt;
  Json json{{"version", golden_version}};
  for (const auto& [host, record] : golden) json["hosts"][std::string{host}] = write_record(record);
  std::string text = json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
  return text.size() > max_bytes ? std::nullopt : std::optional{std::move(text)};
}

Golden parse_golden(std::string_view text, const std::string& file) {
  const scenario::SourceText source{file, std::string{text}};
  const scenario::JsonDocument document = parse_golden_json(source);
  const JsonValue version = member_of(document.root(), "version");
  if (const int number = read_integer(version, 1); number > golden_version) {
    throw NewerGolden(version.site(), fmt::format("this golden has version {}, and this Tickwise reads version {}; "
                                                  "upgrade Tickwise",
                                                  number, golden_version));
  }
  allow_keys(document.root(), {"version", "hosts"});
  const JsonValue hosts = member_of(document.root(), "hosts");
  Golden golden;
  for (const JsonValue key : hosts.keys("an object")) {
    const Host host = host_named(key.text(), key.site());
    if (!golden.emplace(host.name, read_record(key.value())).second)
      key.refuse(fmt::format("{} comes twice", host.name));
  }
  if (golden.empty()) hosts.refuse("there are no hosts");
  return golden;
}

}  // namespace tickwise
