#include "cli/frame/values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include <boost/algorithm/string/predicate.hpp>
#include "oracle/input/setup.hpp"
#include "sim/core/duration_text.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

std::uint64_t parse_number(std::string_view typed, std::uint64_t least, std::uint64_t most) {
  std::uint64_t number = 0;
  const char* const last = typed.data() + typed.size();
  const auto [end, error] = std::from_chars(typed.data(), last, number);
  if (end != last || error == std::errc::invalid_argument || (error == std::errc{} && number < least)) {
    throw InputError(fmt::format("expected a whole number of {} or more, not \"{}\"", least, typed));
  }
  if (error != std::errc{} || number > most) throw InputError(fmt::format("{} is over the most, {}", typed, most));
  return number;
}

NumberRange parse_range(std::string_view typed) {
  const std::size_t dots = typed.find("..");
  if (dots == std::string_view::npos || dots == 0 || dots + 2 == typed.size()) {
    throw InputError(fmt::format("expected a range, such as 0..999, not \"{}\"", typed));
  }
  const NumberRange range{parse_number(typed.substr(0, dots)), parse_number(typed.substr(dots + 2))};
  if (range.first <= range.last) return range;
  throw InputError(fmt::format("{} runs backwards; did you mean {}..{}?", typed, range.last, range.first));
}

Duration parse_duration(std::string_view typed) {
  if (const std::optional<Duration> span = read_duration(typed)) return *span;
  throw InputError(fmt::format("expected milliseconds from 0 to {:.0f}, such as 50, not \"{}\"", most_typed_ms, typed));
}

std::optional<Duration> parse_bound(std::string_view typed) {
  if (boost::iequals(typed, "any", std::locale::classic())) return std::nullopt;
  return parse_duration(typed);
}

Host parse_nearest_host(std::string_view typed) {
  constexpr std::string_view prefix = "node@";
  return typed.starts_with(prefix) ? nearest_node(parse_number(typed.substr(prefix.size()))) : host_named(typed);
}

std::vector<Host> parse_hosts(std::string_view typed) {
  constexpr std::string_view separators = ", ";
  std::vector<Host> hosts;
  for (std::size_t start = typed.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = std::min(typed.find_first_of(separators, start), typed.size());
    hosts.push_back(host_named(typed.substr(start, end - start)));
    start = typed.find_first_not_of(separators, end);
  }
  if (hosts.empty()) throw InputError("expected host names, such as node,browser");
  return hosts;
}

}  // namespace tickwise
