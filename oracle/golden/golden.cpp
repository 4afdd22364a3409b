#include "oracle/golden/golden.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

using Json = nlohmann::ordered_json;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int golden_version = 1;

std::string dumped(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

/// The line as it will be read back: JSON has no way to keep bytes that are not UTF-8.
std::string storable(std::string_view line) {
  if (std::ranges::all_of(line, [](unsigned char byte) { return byte < 0x80; })) return std::string{line};
  return Json::parse(dumped(line, -1));
}

Json write_bound(const std::optional<Duration>& bound) {
  if (!bound) return "any";
  const auto whole = std::chrono::floor<std::chrono::milliseconds>(*bound);
  return whole == *bound ? Json(whole.count()) : Json(Milliseconds{*bound}.count());
}

Json write_order(const RecordedOrder& order) {
  Json json = Json::object();
  if (order.exit_code != 0) json["exitCode"] = order.exit_code;
  if (order.uncaught) json["uncaught"] = true;
  if (order.starved) json["starved"] = true;
  json["output"] = order.lines;
  return json;
}

Json write_record(const HostRecord& record) {
  Json json{{"slack", write_bound(record.bounds.slack)}, {"latency", write_bound(record.bounds.latency)}};
  if (record.until) json["until"] = write_bound(record.until);
  if (record.bounds_from_program) json["boundsFromProgram"] = true;
  for (const RecordedOrder& order : record.orders.value_or(RecordedOrders{}))
    json["orders"].push_back(write_order(order));
  for (const auto& [seed, order] : record.seeds) json["seeds"][std::to_string(seed)] = write_order(order);
  return json;
}

/// A value of a golden file, and the JSON pointer to it for messages.
class Field {
 public:
  Field(const Json& value, std::string pointer) : value_(value), pointer_(std::move(pointer)) {}

  void require(bool holds, std::string_view expected) const {
    if (!holds) throw InputError(fmt::format("expected {} at {}", expected, pointer_.empty() ? "the top" : pointer_));
  }

  void allow_keys(const std::vector<std::string_view>& known) const {
    for (const auto& [key, field] : members()) {
      if (std::ranges::find(known, key) != known.end()) continue;
      throw InputError(fmt::format("unknown key at {}{}", field.pointer_, did_you_mean(key, known)));
    }
  }

  [[nodiscard]] bool has(const char* key) const { return value_.contains(key); }

  [[nodiscard]] Field operator[](const char* key) const {
    require(has(key), fmt::format("the key \"{}\"", key));
    return {value_.at(key), pointer_ + '/' + key};
  }

  [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const {
    require(value_.is_object(), "an object");
    std::vector<std::pair<std::string, Field>> fields;
    for (const auto& [key, member] : value_.items()) fields.emplace_back(key, Field{member, pointer_ + '/' + key});
    return fields;
  }

  [[nodiscard]] std::vector<Field> elements() const {
    require(value_.is_array() && !value_.empty(), "a list of one or more");
    std::vector<Field> fields;
    for (const Json& element : value_) fields.emplace_back(element, fmt::format("{}/{}", pointer_, fields.size()));
    return fields;
  }

  [[nodiscard]] std::vector<std::string> lines() const {
    require(value_.is_array() && std::all_of(value_.begin(), value_.end(), std::mem_fn(&Json::is_string)),
            "a list of strings");
    return value_;
  }

  [[nodiscard]] int integer() const {
    require(value_.is_number_integer() && value_ == value_.get<int>(), "a whole number");
    return value_;
  }

  [[nodiscard]] bool flag(const char* key) const {
    if (!has(key)) return false;
    (*this)[key].require(value_.at(key).is_boolean(), "true or false");
    return value_.at(key);
  }

  [[nodiscard]] std::optional<Duration> bound() const {
    constexpr double most_ms = 1e12;
    if (value_ == "any") return std::nullopt;
    require(value_.is_number() && value_ >= 0 && value_ <= most_ms, "milliseconds or \"any\"");
    return std::chrono::round<Duration>(Milliseconds{value_.get<double>()});
  }

 private:
  const Json& value_;
  std::string pointer_;
};

RecordedOrder read_order(const Field& field) {
  field.allow_keys({"output", "exitCode", "starved", "uncaught"});
  return {.lines = field["output"].lines(),
          .exit_code = field.has("exitCode") ? field["exitCode"].integer() : 0,
          .starved = field.flag("starved"),
          .uncaught = field.flag("uncaught")};
}

HostRecord read_record(const Field& field) {
  field.allow_keys({"slack", "latency", "until", "boundsFromProgram", "orders", "seeds"});
  HostRecord record{.bounds = {field["slack"].bound(), field["latency"].bound()},
                    .until = field.has("until") ? field["until"].bound() : std::nullopt,
                    .bounds_from_program = field.flag("boundsFromProgram")};
  if (field.has("orders")) {
    record.orders.emplace();
    for (const Field& order : field["orders"].elements()) record.orders->insert(read_order(order));
  }
  if (field.has("seeds")) {
    for (const auto& [key, order] : field["seeds"].members()) {
      Seed seed = 0;
      std::from_chars(key.data(), key.data() + key.size(), seed);
      order.require(std::to_string(seed) == key, "a seed as the key");
      record.seeds[seed] = read_order(order);
    }
  }
  field.require(record.orders || !record.seeds.empty(), "orders or seeds");
  return record;
}

Json parse_golden_json(std::string_view text, const std::string& file) {
  constexpr int deepest = 16;
  const auto refuse_depth = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > deepest) throw InputError(Site{file}, "this is nested too deeply to be a golden");
    return true;
  };
  try {
    return Json::parse(text, refuse_depth, true, true);
  } catch (const Json::parse_error& error) {
    const auto line = std::ranges::count(text.substr(0, std::max<std::size_t>(error.byte, 1) - 1), '\n') + 1;
    const bool conflicted = text.find("\n<<<<<<<") != std::string_view::npos;
    throw InputError(Site{file, static_cast<std::uint32_t>(line)},
                     conflicted ? "this golden has a merge conflict" : "this golden is not valid JSON");
  } catch (const Json::out_of_range&) {
    throw InputError(Site{file}, "this golden has a number that is too large");
  }
}

}  // namespace

RecordedOrder record_order(const Outcome& outcome) {
  constexpr std::size_t lines_of_starved_run = 100;
  RecordedOrder order{
      .exit_code = outcome.exit_code, .starved = outcome.end == End::starved, .uncaught = !outcome.errors.empty()};
  for (const std::string_view line : split_lines(outcome.output)) {
    if (order.starved && order.lines.size() == lines_of_starved_run) break;
    order.lines.push_back(storable(line));
  }
  return order;
}

std::string golden_text(const Golden& golden) {
  Json json{{"version", golden_version}};
  for (const auto& [host, record] : golden) json["hosts"][std::string{host}] = write_record(record);
  return dumped(json, 2) + '\n';
}

Golden parse_golden(std::string_view text, const std::string& file) {
  const Json json = parse_golden_json(text, file);
  const Field top{json, ""};
  try {
    if (top["version"].integer() <= golden_version) {
      top["version"].require(json.at("version") == golden_version, "version 1");
      top.allow_keys({"version", "hosts"});
      Golden golden;
      for (const auto& [host, record] : top["hosts"].members()) golden[host_named(host).name] = read_record(record);
      top["hosts"].require(!golden.empty(), "one or more hosts");
      return golden;
    }
  } catch (const InputError& error) {
    throw InputError(Site{file}, error.cause());
  }
  throw NewerGolden(Site{file},
                    fmt::format("this golden has version {}, and this Tickwise reads version {}; upgrade it",
                                top["version"].integer(), golden_version));
}

}  // namespace tickwise
