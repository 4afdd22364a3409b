#include "sim/browser/rejections.hpp"

#include "sim/browser/page.hpp"

namespace tickwise::browser {

void Rejections::rejected(Callback promise) {
  states_[key_of(promise)] = State::unreported;
  fresh_.push(promise);
}

void Rejections::handled(Callback promise) {
  const auto found = states_.find(key_of(promise));
  if (found == states_.end()) return;
  if (found->second != State::reported) {
    found->second = State::handled_in_time;
    return;
  }
  states_.erase(found);
  page_.scheduler.post({.kind = Task::Kind::rejection_handled, .lane = Lane::dom, .job = {promise}});
}

bool Rejections::drop_if_handled(Callback promise) {
  if (states_.at(key_of(promise)) != State::handled_in_time) return false;
  states_.erase(key_of(promise));
  page_.program.release(promise);
  return true;
}

void Rejections::queue_report() {
  std::uint32_t count = 0;
  while (!fresh_.empty()) {
    const Callback promise = fresh_.pop();
    if (drop_if_handled(promise)) continue;
    queued_.push(promise);
    ++count;
  }
  if (count != 0) page_.scheduler.post({.kind = Task::Kind::rejections, .lane = Lane::dom, .id = count});
}

void Rejections::report(std::uint32_t count) {
  for (; count > 0; --count) {
    const Callback promise = queued_.pop();
    if (drop_if_handled(promise)) continue;
    if (page_.program.fire({PageEvent::Kind::unhandled_rejection, promise})) {
      page_.program.raise(promise);
      page_.stack.log_error(page_.program.thrown(), browser_rule::rejection_report);
    }
    if (!drop_if_handled(promise)) states_[key_of(promise)] = State::reported;
  }
}

void Rejections::report_handled(Callback promise) {
  page_.program.fire({PageEvent::Kind::rejection_handled, promise});
  page_.program.release(promise);
}

void Rejections::fingerprint(Fingerprint& print) const {
  print.add(states_.size());
  for (const auto& [key, state] : states_) {
    print.add(Callback{key.first, key.second});
    print.add(state);
  }
  print.add_all(queued_);
}

}  // namespace tickwise::browser
