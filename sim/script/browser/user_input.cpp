#include "sim/script/browser/user_input.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "sim/core/duration_text.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

/// When a click comes that gives no time: once a small page has loaded and settled.
constexpr Duration usual_click_time = std::chrono::milliseconds{100};

Duration click_time(const std::string& text, const Site& site) {
  if (const std::optional<Duration> time = read_duration(text)) return *time;
  throw InputError(site, fmt::format(R"(a click's time is as in "at 100ms" or "at 2s", not "at {}")", text));
}

UserClick read_click(const InputDirective& input) {
  constexpr std::string_view verb = "click ";
  constexpr std::string_view before_time = " at ";
  const std::string text = boost::trim_copy(input.text);
  const std::string lower = boost::to_lower_copy(text);
  std::size_t at = lower.rfind(before_time);
  // The word may be inside a selector's string.
  if (lower.find_first_of("\"']", at) != std::string::npos) at = std::string::npos;
  if (!lower.starts_with(verb) || at < verb.size()) {
    throw InputError(input.site, fmt::format(R"(user input is as in "click #save at 100ms", not "{}")", text));
  }
  return {boost::trim_copy(text.substr(verb.size(), at - verb.size())),
          at == std::string::npos ? usual_click_time
                                  : click_time(boost::trim_copy(lower.substr(at + before_time.size())), input.site),
          input.site};
}

}  // namespace

std::vector<UserClick> read_clicks(const std::vector<InputDirective>& inputs) {
  std::vector<UserClick> clicks;
  clicks.reserve(inputs.size());
  for (const InputDirective& input : inputs) clicks.push_back(read_click(input));
  std::ranges::stable_sort(clicks, {}, &UserClick::at);
  return clicks;
}

}  // namespace tickwise
