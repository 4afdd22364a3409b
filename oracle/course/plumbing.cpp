#include "oracle/course/plumbing.hpp"

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "sim/browser/rules.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

bool is_the_runtimes(const Trace::Event& start) {
  using enum Queue;
  if (start.queue == input) return true;
  return start.code->line == 0 && (start.queue == microtask || start.queue == tick || start.queue == dom);
}

/// The host hears of an error only once the callback has ended, but it is thrown inside.
void throw_before_ending(Trace& trace) {
  using enum TraceEvent::Kind;
  std::deque<Trace::Event>& events = trace.events();
  for (std::size_t index = 1; index < events.size(); ++index) {
    const Rule* const rule = events[index].rule;
    const bool is_thrown = rule == &node_rule::uncaught || rule == &browser_rule::error_report;
    if (events[index].kind != threw || !is_thrown || events[index - 1].kind != finished) continue;
    events[index - 1].time = events[index].time;
    std::swap(events[index - 1], events[index]);
  }
}

}  // namespace

void drop_plumbing(Trace& trace) {
  using enum TraceEvent::Kind;
  throw_before_ending(trace);
  std::unordered_map<JobId, Trace::Event*> queuings;
  std::unordered_set<JobId> dropped;
  for (std::size_t index = 0; index + 1 < trace.size(); ++index) {
    Trace::Event& event = trace.events()[index];
    const Trace::Event& next = trace[index + 1];
    if (event.kind == queued) queuings[event.job] = &event;
    if (event.kind != started) continue;
    const auto queuing = queuings.extract(event.job);
    if (next.kind == finished && is_the_runtimes(event)) dropped.insert(event.job);
    const bool calls_at_once = next.kind == queued && index + 2 < trace.size() && trace[index + 2].kind == started &&
                               trace[index + 2].job == next.job;
    if (calls_at_once && queuing && *queuing.mapped()->text == *next.text && event.queue != Queue::listener &&
        event.queue != Queue::input) {
      event.code = queuing.mapped()->code = next.code;
      dropped.insert(next.job);
    }
  }
  std::erase_if(trace.events(),
                [&](const Trace::Event& event) { return event.kind != raced && dropped.contains(event.job); });
}

}  // namespace tickwise
