#include "sim/browser/timer_lists.hpp"

#include <algorithm>

#include "sim/browser/rules.hpp"

namespace tickwise::browser {

Timer& TimerLists::add(const Timer& timer) {
  const std::uint32_t slot = nodes_.add({.timer = timer});
  slots_.add(timer.id, slot);
  return nodes_[slot].timer;
}

Timer* TimerLists::find(WebId id) {
  const std::uint32_t slot = slots_.find(id);
  return slot == no_slot ? nullptr : &nodes_[slot].timer;
}

void TimerLists::erase(WebId id) {
  const std::uint32_t slot = slots_.find(id);
  end_wait(slot);
  nodes_[slot].timer.id = 0;
  nodes_.free(slot);
  slots_.erase(id);
}

void TimerLists::start_waiting(WebId id, bool in_turn) {
  const std::uint32_t slot = slots_.find(id);
  Node& node = nodes_[slot];
  node = {.timer = node.timer, .sequence = ++sequence_, .listed = in_turn};
  if (node.timer.has_leeway) ++with_leeway_;
  if (in_turn) {
    List& list = lists_[{node.timer.delay, node.timer.has_leeway}];
    node.previous = std::exchange(list.tail, slot);
    (node.previous == no_slot ? list.head : nodes_[node.previous].next) = slot;
  }
  if (node.previous == no_slot) enter_race(slot);
}

void TimerLists::end_wait(std::uint32_t slot) {
  Node& node = nodes_[slot];
  if (std::exchange(node.sequence, 0) == 0) return;
  if (node.promoted) {
    promoted_.erase(std::ranges::find(promoted_, slot));
  } else {
    leave_race(slot);
  }
}

void TimerLists::leave_race(std::uint32_t slot) {
  const Node& node = nodes_[slot];
  if (node.timer.has_leeway) --with_leeway_;
  if (node.previous == no_slot) agenda_.erase(slot);
  if (node.listed) unlink(node);
}

void TimerLists::promote_due(Instant now) {
  if (!any_with_leeway()) return;
  while (!agenda_.empty()) {
    const std::uint32_t slot = agenda_.first(timeline_, browser_rule::timer_order).slot;
    const Timer& timer = nodes_[slot].timer;
    if (!timeline_.reached(now, timer.due, browser_rule::timer_leeway, timer.job.id)) return;
    leave_race(slot);
    nodes_[slot].promoted = true;
    promoted_.push_back(slot);
  }
}

bool TimerLists::any_pending_before(Instant limit, Instant now) const {
  const auto is_pending = [&](const Node* node) {
    return node->sequence != 0 && timeline_.reached(limit, node->timer.rank(), browser_rule::timer_leeway) &&
           !timeline_.reached(now, node->timer.due, browser_rule::timer_due, node->timer.job.id);
  };
  return std::ranges::any_of(in_sequence(), is_pending);
}

std::vector<const TimerLists::Node*> TimerLists::in_sequence() const {
  std::vector<const Node*> nodes;
  nodes.reserve(size());
  for (std::uint32_t slot = 0; slot < nodes_.extent(); ++slot) {
    if (nodes_[slot].timer.id != 0) nodes.push_back(&nodes_[slot]);
  }
  std::ranges::sort(nodes, {}, [](const Node* node) { return std::pair{node->sequence, node->timer.id}; });
  return nodes;
}

void TimerLists::unlink(const Node& node) {
  const auto found = lists_.find({node.timer.delay, node.timer.has_leeway});
  List& list = found->second;
  (node.previous == no_slot ? list.head : nodes_[node.previous].next) = node.next;
  (node.next == no_slot ? list.tail : nodes_[node.next].previous) = node.previous;
  if (list.head == no_slot) {
    lists_.erase(found);
  } else if (node.previous == no_slot) {
    enter_race(list.head);
  }
}

const Timer& TimerLists::first() {
  if (!promoted_.empty()) return nodes_[promoted_.front()].timer;
  return nodes_[agenda_.first(timeline_, browser_rule::timer_order).slot].timer;
}

std::vector<const Timer*> TimerLists::unblocked() const {
  std::vector<const Timer*> timers;
  std::uint64_t oldest = sequence_ + 1;
  for (const auto& [key, list] : lists_) {
    const Node& head = nodes_[list.head];
    if (head.sequence > oldest) continue;
    oldest = head.sequence;
    timers.push_back(&head.timer);
  }
  return timers;
}

void TimerLists::fingerprint(Fingerprint& print) const {
  print.add(size());
  for (const Node* node : in_sequence()) {
    print.add(node->timer.id);
    print.add(node->timer.job);
    print.add(node->timer.delay);
    print.add(node->timer.level);
    print.add(node->timer.repeats);
    print.add(node->sequence != 0 ? std::optional{node->timer.due} : std::nullopt);
  }
  print.add(promoted_.size());
  for (const std::uint32_t slot : promoted_) print.add(nodes_[slot].timer.id);
}

}  // namespace tickwise::browser
