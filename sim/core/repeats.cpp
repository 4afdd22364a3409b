#include "sim/core/repeats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace tickwise {
namespace {

/// A look at the stack is slow, so later intervals go by the place of their callback.
constexpr std::size_t most_intervals = 64;
constexpr std::size_t most_tallies = 256;
constexpr std::string_view interval_api = "setInterval";

Site calling_site(Program& program) {
  const std::vector<CodeRef> stack = program.stack();
  return stack.empty() ? Site{} : stack.front().site;
}

}  // namespace

void Repeats::clear() {
  intervals_.clear();
  intervals_set_ = 0;
  tallies_.clear();
}

void Repeats::note_interval(Callback callback, Program& program) {
  // The program may use the handle of an interval that is over again.
  std::erase_if(intervals_, [callback](const Interval& old) { return old.callback == callback; });
  if (++intervals_set_ <= most_intervals) intervals_.push_back({callback, calling_site(program)});
}

void Repeats::count(Callback callback, Queue queue, std::string_view api, Program& program, std::uint64_t now) {
  if (queue == Queue::microtask || queue == Queue::tick || queue == Queue::listener) return;
  Tally seen{.api = std::string{api}, .first = now, .last = now, .count = 1};
  if (api != interval_api) {
    seen.site = calling_site(program);
  } else if (const auto set = std::ranges::find(intervals_, callback, &Interval::callback); set != intervals_.end()) {
    seen.site = set->site;
  }
  if (!seen.site.known()) {
    seen.site = program.describe(callback).site;
    seen.is_call_site = false;
  }
  const auto known =
      std::ranges::find_if(tallies_, [&](const Tally& tally) { return tally.site == seen.site && tally.api == api; });
  if (known == tallies_.end()) {
    if (tallies_.size() < most_tallies) tallies_.push_back(std::move(seen));
  } else if (known->last != now) {
    known->last = now;
    ++known->count;
  }
}

std::string Repeats::cause(std::uint64_t now) const {
  // What an interval queues at each turn is as frequent as it is, or more so, but is not the cause.
  const auto rank = [now](const Tally& tally) {
    const bool goes_on = tally.count > 1 && now - tally.last <= tally.last - tally.first;
    return std::tuple{goes_on, tally.api == interval_api, tally.site.known(), tally.count};
  };
  const auto chief = std::ranges::max_element(tallies_, {}, rank);
  if (chief == tallies_.end() || !std::get<0>(rank(*chief))) return {};
  const bool is_interval = chief->api == interval_api;
  const std::string_view link = !chief->is_call_site ? "for the callback at" : is_interval ? "set at" : "at";
  const std::string place = chief->site.known() ? fmt::format(" {} {}", link, to_string(chief->site)) : "";
  return is_interval ? fmt::format("the interval{} is never cleared", place)
                     : fmt::format("{}{} is called again and again", chief->api, place);
}

}  // namespace tickwise
