#include "oracle/search/schedule.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>

#include "sim/core/input_error.hpp"

// A token is "BASE-HOST-QUESTIONS", then "-GAP.EXCESS" for each answer, where GAP counts the questions skipped before
// it. A negative EXCESS starts with "m".
namespace tickwise {
namespace {

constexpr std::string_view base_token(Schedule::Base base) { return base == Schedule::Base::usual ? "s2" : "s1"; }

std::string host_token(Host host) {
  std::string name{host.name};
  std::erase(name, '@');
  return name;
}

/// Removes and returns what comes before `separator`.
std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return field;
}

}  // namespace

void reject_schedule() {
  throw InputError(
      "the schedule does not fit this program; it holds only for the file, host and limits that it was made with, so "
      "run `tickwise explore` for a new one");
}

std::string to_string(const Schedule& schedule) {
  std::string token = fmt::format("{}-{}-{}", base_token(schedule.base), host_token(schedule.host), schedule.questions);
  std::uint64_t next = 0;
  for (const Schedule::Answer& answer : schedule.answers) {
    token += fmt::format("-{}.{}{}", answer.question - next, answer.is_negative ? "m" : "", answer.excess);
    next = answer.question + 1;
  }
  return token;
}

Schedule parse_schedule(std::string_view token) {
  const std::locale& plain = std::locale::classic();
  const std::string clean = boost::to_lower_copy(boost::trim_copy(std::string{token}, plain), plain);
  const auto refusal = [token] {
    return InputError(fmt::format(
        "\"{:.60}\" is not a schedule; copy a whole one, such as s1-node26-4-1.1, from `tickwise explore`", token));
  };
  const auto number = [&](std::string_view digits) {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error != std::errc{} || end != digits.data() + digits.size()) throw refusal();
    return value;
  };

  std::string_view rest = clean;
  const Schedule::Base base =
      rest.starts_with(base_token(Schedule::Base::usual)) ? Schedule::Base::usual : Schedule::Base::earliest;
  if (take_field(rest, '-') != base_token(base) || clean.ends_with('-')) throw refusal();
  const auto host = std::ranges::find(all_hosts(), take_field(rest, '-'), host_token);
  if (host == all_hosts().end()) throw refusal();
  Schedule schedule{.host = *host, .questions = number(take_field(rest, '-')), .base = base};
  for (std::uint64_t next = 0; !rest.empty();) {
    std::string_view answer = take_field(rest, '-');
    const std::uint64_t gap = number(take_field(answer, '.'));
    if (gap >= schedule.questions - next) throw refusal();
    const bool is_negative = base == Schedule::Base::usual && answer.starts_with('m');
    schedule.answers.push_back({next + gap, number(answer.substr(is_negative ? 1 : 0)), is_negative});
    next += gap + 1;
  }
  return schedule;
}

}  // namespace tickwise
