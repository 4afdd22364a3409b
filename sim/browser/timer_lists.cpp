#include "sim/browser/timer_lists.hpp"

#include <algorithm>

namespace tickwise::browser {

Timer& TimerLists::add(WebId id) {
  if (newest_ != no_slot) index(newest_);
  recent_ = newest_ = nodes_.add({});
  nodes_[newest_].id = id;
  return nodes_[newest_];
}

void TimerLists::index(std::uint32_t slot) {
  const WebId id = nodes_[slot].id;
  const auto is_stale = [this](IdTable::Entry entry) { return nodes_[entry.slot].id != entry.id; };
  slots_[id / first_task_id].add({id, slot}, size(), is_stale);
}

std::uint32_t TimerLists::look_up(WebId id) const {
  if (newest_ != no_slot && nodes_[newest_].id == id) return newest_;
  const std::uint32_t slot = slots_[id / first_task_id].find(id);
  return slot != no_slot && nodes_[slot].id == id ? slot : no_slot;
}

void TimerLists::erase(WebId id) {
  const std::uint32_t slot = slot_of(id);
  end_wait(slot);
  if (slot == newest_) {
    newest_ = no_slot;
  } else {
    slots_[id / first_task_id].forget(id);
  }
  nodes_[slot].id = 0;
  nodes_.free(slot);
}

std::uint32_t& TimerLists::bucket_of(Duration delay) { return tails_[hash_of_delay(delay) & (tails_.size() - 1)]; }

std::uint32_t& TimerLists::link_to_tail(const Timer& timer) {
  const auto is_alike = [&timer](const Timer& tail) {
    return tail.delay == timer.delay && tail.has_leeway == timer.has_leeway;
  };
  std::uint32_t* link = &bucket_of(timer.delay);
  while (*link != no_slot && !is_alike(nodes_[*link])) link = &nodes_[*link].next_in_bucket;
  return *link;
}

void TimerLists::add_buckets() {
  for (std::uint32_t tail : std::exchange(tails_, std::vector(2 * tails_.size(), no_slot))) {
    while (tail != no_slot) {
      Node& node = nodes_[tail];
      const std::uint32_t next = node.next_in_bucket;
      node.next_in_bucket = std::exchange(bucket_of(node.delay), tail);
      tail = next;
    }
  }
}

void TimerLists::append(std::uint32_t slot) {
  if (heads_.size() > tails_.size()) add_buckets();
  Node& node = nodes_[slot];
  node.previous = std::exchange(link_to_tail(node), slot);
  if (node.previous == no_slot) return;
  Node& old_tail = nodes_[node.previous];
  old_tail.next = slot;
  node.next_in_bucket = old_tail.next_in_bucket;
}

void TimerLists::start_waiting(WebId id, bool in_turn) {
  const std::uint32_t slot = slot_of(id);
  Node& node = nodes_[slot];
  if (node.has_leeway) ++with_leeway_;
  node.wait = in_turn ? Wait::in_turn : Wait::alone;
  node.sequence = ++sequence_;
  node.previous = node.next = node.next_in_bucket = no_slot;
  if (in_turn && heads_.empty()) {
    unlisted_ = slot;
  } else if (in_turn) {
    if (unlisted_ != no_slot) append(std::exchange(unlisted_, no_slot));
    append(slot);
  }
  if (node.previous == no_slot) heads_.set(slot, node.rank(), node.job.id);
}

void TimerLists::end_wait(std::uint32_t slot) {
  Node& node = nodes_[slot];
  if (node.wait == Wait::none) return;
  node.wait == Wait::promoted ? withdraw_promoted(slot) : leave_race(slot);
  node.wait = Wait::none;
  node.sequence = 0;
}

void TimerLists::withdraw_promoted(std::uint32_t slot) { promoted_.erase(std::ranges::find(promoted_, slot)); }

void TimerLists::leave_race(std::uint32_t slot) {
  const Node& node = nodes_[slot];
  const bool is_head = node.previous == no_slot;
  if (node.has_leeway) --with_leeway_;
  if (!is_head) nodes_[node.previous].next = node.next;
  if (node.next != no_slot) {
    Node& next = nodes_[node.next];
    next.previous = node.previous;
    if (next.next != no_slot) {
      __builtin_prefetch(&nodes_[next.next]);
      __builtin_prefetch(&nodes_[next.next].next);
    }
    if (is_head) heads_.replace(slot, node.next, next.rank(), next.job.id);
  } else if (is_head) {
    if (slot == unlisted_) {
      unlisted_ = no_slot;
    } else if (node.wait == Wait::in_turn) {
      link_to_tail(node) = node.next_in_bucket;
    }
    heads_.erase(slot);
  } else {
    nodes_[node.previous].next_in_bucket = node.next_in_bucket;
    link_to_tail(node) = node.previous;
  }
}

[[gnu::noinline]] void TimerLists::promote_due(Instant now) {
  while (!heads_.empty()) {
    const std::uint32_t slot = first_in_race();
    if (!timeline_.reached(now, nodes_[slot].due, browser_rule::timer_leeway, nodes_[slot].job.id)) return;
    leave_race(slot);
    nodes_[slot].wait = Wait::promoted;
    promoted_.push_back(slot);
  }
}

bool TimerLists::any_strict_pending_by(Instant limit, Instant now) {
  heads_.list_possibly_due(timeline_, limit, near_heads_);
  for (const std::uint32_t head : near_heads_) {
    if (nodes_[head].has_leeway) continue;
    for (std::uint32_t slot = head; slot != no_slot; slot = nodes_[slot].next) {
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
  heads_.list_possibly_due(timeline_, now, near_heads_);
  for (const std::uint32_t slot : near_heads_) {
    const Timer& head = nodes_[slot];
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
    print.note_awaited(node->job.id);
    print.add(node->delay);
    print.add(node->level);
    print.add(node->repeats);
    print.add(node->wait != Wait::none ? std::optional{node->due} : std::nullopt);
  }
  print.add(promoted_.size());
  for (const std::uint32_t slot : promoted_) print.add(nodes_[slot].id);
}

}  // namespace tickwise::browser
