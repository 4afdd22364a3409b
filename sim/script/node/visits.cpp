#include "sim/script/node/visits.hpp"

#include <algorithm>

#include "sim/core/untimed.hpp"

namespace tickwise {

bool Visits::add(const Digest& state, std::vector<Instant> times, std::vector<Mark> marks) {
  constexpr std::size_t most_marks = 16'000'000;
  std::vector<Visit>& earlier = visits_[state];
  bool is_new = true;
  for (const Visit& visit : earlier) {
    if (!std::ranges::equal(visit.times, times, std::greater_equal{}, &Instant::offset, &Instant::offset)) continue;
    std::erase_if(marks, [&](const Mark& mark) { return mark.is_hidden_by(visit.marks); });
    is_new = !marks.empty();
  }
  if (!is_new) return false;
  if ((marks_ += marks.size()) > most_marks) throw NeedsTime{};
  marks.shrink_to_fit();
  earlier.push_back({std::move(times), std::move(marks)});
  return true;
}

}  // namespace tickwise
