#include "sim/browser/timer_lists.hpp"

#include <algorithm>

namespace tickwise::browser {
namespace {

/// A list outlasts its timers, since a chain comes back to it at once.
constexpr std::size_t most_spare_lists = 64;

}  // namespace

Timer& TimerLists::add(WebId id) {
  recent_ = nodes_.add({});
  nodes_[recent_].id = id;
  const auto is_stale = [this](IdTable::Entry entry) { return nodes_[entry.slot].id != entry.id; };
  slots_[id / first_task_id].add({id, recent_}, size(), is_stale);
  return nodes_[recent_];
}

std::uint32_t TimerLists::look_up(WebId id) const {
  const std::uint32_t slot = slots_[id / first_task_id].find(id);
  return slot != no_slot && nodes_[slot].id == id ? slot : no_slot;
}

void TimerLists::erase(WebId id) {
  const std::uint32_t slot = slot_of(id);
  end_wait(slot);
  nodes_[slot].id = 0;
  nodes_.free(slot);
}

std::uint32_t TimerLists::shared_list_of(const Timer& timer) {
  const Duration::rep key = timer.has_leeway ? -timer.delay.count() : timer.delay.count();
  if (const auto found = shared_lists_.find(key); found != shared_lists_.end()) return found->second;
  if (shared_lists_.size() > 2 * agenda_.size() + most_spare_lists) {
    std::erase_if(shared_lists_, [this](const auto& entry) {
      const bool is_empty = lists_[entry.second].head == no_slot;
      if (is_empty) lists_.free(entry.second);
      return is_empty;
    });
  }
  return shared_lists_[key] = lists_.add({.is_shared = true});
}

void TimerLists::start_waiting(WebId id, bool in_turn) {
  const std::uint32_t slot = slot_of(id);
  Node& node = nodes_[slot];
  if (node.has_leeway) ++with_leeway_;
  node.sequence = ++sequence_;
  node.list = in_turn ? shared_list_of(node) : lists_.add({});
  List& list = lists_[node.list];
  node.previous = std::exchange(list.tail, slot);
  node.next = no_slot;
  (node.previous == no_slot ? list.head : nodes_[node.previous].next) = slot;
  if (node.previous == no_slot) enter_race(node.list);
}

void TimerLists::end_wait(std::uint32_t slot) {
  Node& node = nodes_[slot];
  if (std::exchange(node.sequence, 0) == 0) return;
  if (node.list == no_slot) {
    promoted_.erase(std::ranges::find(promoted_, slot));
  } else {
    leave_race(slot);
  }
}

void TimerLists::enter_race(std::uint32_t list) {
  const Node& head = nodes_[lists_[list].head];
  if (head.next != no_slot) __builtin_prefetch(&nodes_[head.next]);
  agenda_.set(list, head.rank(), head.job.id);
}

void TimerLists::leave_race(std::uint32_t slot) {
  Node& node = nodes_[slot];
  if (node.has_leeway) --with_leeway_;
  const std::uint32_t index = std::exchange(node.list, no_slot);
  List& list = lists_[index];
  (node.previous == no_slot ? list.head : nodes_[node.previous].next) = node.next;
  (node.next == no_slot ? list.tail : nodes_[node.next].previous) = node.previous;
  if (list.head == no_slot) {
    agenda_.erase(index);
    if (!list.is_shared) lists_.free(index);
  } else if (node.previous == no_slot) {
    enter_race(index);
  }
}

void TimerLists::promote_due(Instant now) {
  if (!any_with_leeway()) return;
  while (!agenda_.empty()) {
    const std::uint32_t slot = first_in_race();
    if (!timeline_.reached(now, nodes_[slot].due, browser_rule::timer_leeway, nodes_[slot].job.id)) return;
    leave_race(slot);
    promoted_.push_back(slot);
  }
}

bool TimerLists::any_strict_pending_by(Instant limit, Instant now) {
  agenda_.list_possibly_due(timeline_, limit, near_lists_);
  for (const std::uint32_t list : near_lists_) {
    if (nodes_[lists_[list].head].has_leeway) continue;
    for (std::uint32_t slot = lists_[list].head; slot != no_slot; slot = nodes_[slot].next) {
      const Timer& timer = nodes_[slot];
      if (!timeline_.reached(limit, timer.due, browser_rule::timer_leeway)) break;
      if (!timeline_.reached(now, timer.due, browser_rule::timer_due, timer.job.id)) return true;
    }
  }
  return false;
}

// Whatever blocks a timer is due before it. Under the standard each wait has a new job, so job ids tell which is older.
std::vector<const Timer*>& TimerLists::unblocked(Instant now) {
  unblocked_.clear();
  agenda_.list_possibly_due(timeline_, now, near_lists_);
  for (const std::uint32_t list : near_lists_) {
    const Timer& head = nodes_[lists_[list].head];
    const auto longer = std::ranges::upper_bound(unblocked_, head.delay, {}, &Timer::delay);
    const auto is_older = [&head](const Timer* other) { return other->job.id < head.job.id; };
    if (longer != unblocked_.begin() && is_older(*std::prev(longer))) continue;
    unblocked_.insert(unblocked_.erase(longer, std::find_if(longer, unblocked_.end(), is_older)), &head);
  }
  return unblocked_;
}

void TimerLists::fingerprint(Fingerprint& print) const {
  std::vector<const Node*> nodes;
  nodes.reserve(size());
  for (std::uint32_t slot = 0; slot < nodes_.extent(); ++slot) {
    if (nodes_[slot].id != 0) nodes.push_back(&nodes_[slot]);
  }
  std::ranges::sort(nodes, {}, [](const Node* node) { return std::pair{node->sequence, node->id}; });
  print.add(size());
  for (const Node* node : nodes) {
    print.add(node->id);
    print.add(node->job);
    print.add(node->delay);
    print.add(node->level);
    print.add(node->repeats);
    print.add(node->sequence != 0 ? std::optional{node->due} : std::nullopt);
  }
  print.add(promoted_.size());
  for (const std::uint32_t slot : promoted_) print.add(nodes_[slot].id);
}

}  // namespace tickwise::browser
