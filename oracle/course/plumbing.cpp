#include "oracle/course/plumbing.hpp"

#include <unordered_map>
#include <unordered_set>

namespace tickwise {
namespace {

bool is_the_runtimes(const Trace::Event& start) {
  using enum Queue;
  if (start.queue == input) return true;
  return start.code->line == 0 && (start.queue == microtask || start.queue == tick || start.queue == dom);
}

}  // namespace

void drop_plumbing(Trace& trace) {
  using enum TraceEvent::Kind;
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
    if (calls_at_once && queuing && *queuing.mapped()->text == *next.text && event.queue != Queue::listener) {
      event.code = queuing.mapped()->code = next.code;
      dropped.insert(next.job);
    }
  }
  std::erase_if(trace.events(),
                [&](const Trace::Event& event) { return event.kind != raced && dropped.contains(event.job); });
}

}  // namespace tickwise
