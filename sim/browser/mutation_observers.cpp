#include "sim/browser/mutation_observers.hpp"

#include <algorithm>

#include "sim/browser/page.hpp"

namespace tickwise::browser {

WebId MutationObservers::add(Callback callback) {
  observers_.push_back({.callback = callback});
  return static_cast<WebId>(observers_.size());
}

void MutationObservers::record(WebId id) {
  Observer& observer = observers_.at(id - 1);
  observer.has_records = true;
  if (std::exchange(observer.pending, true)) return;
  pending_.push_back(id);
  if (pending_.size() == 1) page_.program.queue_observer_microtask();
}

void MutationObservers::notify() {
  // Microtasks do not nest, so no other call uses `notified_` meanwhile.
  notified_.swap(pending_);
  pending_.clear();
  if (page_.profile.observers_in_creation_order) std::ranges::sort(notified_);
  for (const WebId id : notified_) observers_[id - 1].pending = false;
  for (const WebId id : notified_) {
    if (!std::exchange(observers_[id - 1].has_records, false)) continue;
    const Job job = page_.run.enqueue(observers_[id - 1].callback, Queue::microtask, "MutationObserver");
    page_.stack.call(job, Queue::microtask, browser_rule::mutation_delivery);
  }
}

void MutationObservers::fingerprint(Fingerprint& print) const {
  print.add(observers_.size());
  for (const Observer& observer : observers_) print.add(observer.callback);
}

}  // namespace tickwise::browser
