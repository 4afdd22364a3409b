#include "sim/core/agenda.hpp"

#include <boost/test/unit_test.hpp>
#include <map>

#include "sim/core/fifo.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/seeded_timeline.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(an_agenda_gives_the_earliest_entry_and_of_equals_the_one_set_first) {
  constexpr Rule rule{};
  SeededTimeline timeline;
  Agenda agenda;
  std::map<std::uint32_t, std::pair<Duration, std::uint64_t>> model;
  for (std::uint64_t step = 0; step < 3000; ++step) {
    const std::uint64_t bits = mix(step);
    const auto slot = static_cast<std::uint32_t>(bits % 40);
    if ((bits >> 8U) % 3 == 0 && model.erase(slot) != 0) {
      agenda.erase(slot);
    } else {
      const auto old = static_cast<std::uint32_t>((bits >> 24U) % 160);
      const bool replaces = !model.contains(slot) && model.erase(old) != 0;
      model[slot] = {Duration{(bits >> 16U) % 10}, step};
      const Instant due{0, model[slot].first};
      replaces ? agenda.replace(old, slot, due, 0) : agenda.set(slot, due, 0);
    }
    if (model.empty()) continue;
    const auto first = std::ranges::min_element(model, {}, [](const auto& entry) { return entry.second; });
    BOOST_REQUIRE_EQUAL(agenda.first(timeline, rule).slot, first->first);
  }
}

BOOST_AUTO_TEST_CASE(a_fifo_keeps_its_order_while_it_reclaims_storage) {
  Fifo<int> queue;
  int pushed = 0;
  for (int popped = 0; popped < 2000; ++popped) {
    while (pushed < popped + 1 + popped % 300) queue.push(pushed++);
    BOOST_REQUIRE_EQUAL(queue.pop(), popped);
  }
}

}  // namespace tickwise::testing
