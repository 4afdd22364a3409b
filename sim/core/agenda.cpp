#include "sim/core/agenda.hpp"

#include <limits>
#include <numeric>

namespace tickwise {
namespace {

/// A wide heap is shallow, and a node's children share cache lines.
constexpr std::size_t heap_width = 4;

bool precedes(Duration offset, std::uint32_t sequence, const Agenda::Entry& other) {
  return offset != other.offset ? offset < other.offset : sequence < other.sequence;
}

}  // namespace

std::uint32_t& Agenda::place_of(std::uint32_t slot) {
  while (slot >= places_.size()) places_.push_back(no_slot);
  return places_[slot];
}

void Agenda::set_among_others(std::uint32_t slot, Instant due, JobId job) {
  settled_ = no_slot;
  if (sequence_ == std::numeric_limits<std::uint32_t>::max()) renumber();
  if (place_of(slot) == no_slot) {
    places_[slot] = static_cast<std::uint32_t>(heap_.size());
    heap_.push_back({});
  }
  forget_origin(heap_[places_[slot]].due());
  note_origin(due);
  const std::size_t index = make_room(places_[slot], due.offset, ++sequence_);
  // It is built where it is kept, since copying an entry that was just built stalls the processor.
  heap_[index] = {due.offset, due.origin, sequence_, slot, job};
  places_[slot] = static_cast<std::uint32_t>(index);
}

void Agenda::replace(std::uint32_t old, std::uint32_t slot, Instant due, JobId job) {
  const std::uint32_t index = std::exchange(places_[old], no_slot);
  place_of(slot) = index;
  heap_[index].slot = slot;
  set(slot, due, job);
}

void Agenda::erase_among_others(std::uint32_t slot) {
  settled_ = no_slot;
  const std::size_t index = std::exchange(places_[slot], no_slot);
  forget_origin(heap_[index].due());
  const Entry last = heap_.back();
  heap_.pop_back();
  if (index < heap_.size()) place(make_room(index, last.offset, last.sequence), last);
}

void Agenda::clear() {
  heap_.clear();
  places_.clear();
  reads_.clear();
  sequence_ = 0;
  settled_ = no_slot;
}

void Agenda::renumber() {
  sequence_ = 0;
  for (const Entry& entry : in_sequence()) heap_[places_[entry.slot]].sequence = ++sequence_;
}

void Agenda::note_origin(Instant due) {
  if (due.origin != 0 && due.counts_from_read()) reads_.insert(due.origin);
}

void Agenda::forget_origin(Instant due) {
  if (due.origin != 0 && due.counts_from_read()) reads_.erase(reads_.find(due.origin));
}

void Agenda::place(std::size_t index, const Entry& entry) {
  heap_[index] = entry;
  places_[entry.slot] = static_cast<std::uint32_t>(index);
}

std::size_t Agenda::make_room(std::size_t index, Duration offset, std::uint32_t sequence) {
  while (index > 0 && precedes(offset, sequence, heap_[(index - 1) / heap_width])) {
    const std::size_t parent = (index - 1) / heap_width;
    place(index, heap_[parent]);
    index = parent;
  }
  for (std::size_t first = index * heap_width + 1; first < heap_.size(); first = index * heap_width + 1) {
    std::size_t least = first;
    for (std::size_t child = first + 1; child < std::min(first + heap_width, heap_.size()); ++child) {
      if (precedes(heap_[child].offset, heap_[child].sequence, heap_[least])) least = child;
    }
    if (precedes(offset, sequence, heap_[least])) break;
    place(index, heap_[least]);
    index = least;
  }
  return index;
}

void Agenda::list_possibly_due(const Timeline& timeline, Instant time, std::vector<std::uint32_t>& slots) const {
  const auto admit = [&](std::size_t index) {
    if (index >= heap_.size()) return;
    if (timeline.symbolic() || heap_[index].offset <= time.offset) slots.push_back(heap_[index].slot);
  };
  slots.clear();
  admit(0);
  for (std::size_t next = 0; next < slots.size();) {
    const std::size_t parent = places_[slots[next++]];
    for (std::size_t child = 1; child <= heap_width; ++child) admit(parent * heap_width + child);
  }
}

std::vector<Agenda::Entry> Agenda::in_sequence() const {
  std::vector<Entry> entries(heap_.begin(), heap_.end());
  std::ranges::sort(entries, {}, &Entry::sequence);
  return entries;
}

// No entry is due before its offset from the oldest origin, so the heap can be cut off where that is too late.
void Agenda::find_candidates(const Timeline& timeline) {
  const std::uint32_t oldest = reads_.size() == heap_.size() ? *reads_.begin() : 0;
  Duration horizon = Duration::max();
  const auto admit = [&](std::size_t index) {
    const Instant due = heap_[index].due();
    if (due.offset > horizon) return;
    candidates_.push_back(index);
    if (!due.counts_from_read()) return;
    if (const auto most = timeline.most_between(oldest, due.origin)) horizon = std::min(horizon, due.offset + *most);
  };
  candidates_.clear();
  admit(0);
  for (std::size_t next = 0; next < candidates_.size();) {
    const std::size_t first = candidates_[next++] * heap_width + 1;
    for (std::size_t child = first; child < std::min(first + heap_width, heap_.size()); ++child) admit(child);
  }
  const Instant top = heap_.front().due();
  std::erase_if(candidates_, [&](std::size_t index) {
    const Instant due = heap_[index].due();
    if (due.offset > horizon) return true;
    if (!due.counts_from_read() || !top.counts_from_read()) return false;
    const std::optional<Duration> most = timeline.most_between(std::min(due.origin, top.origin), top.origin);
    return most && due.offset > top.offset + *most;
  });
}

const Agenda::Entry& Agenda::settle_first(Timeline& timeline, const Rule& rule) {
  if (settled_ == no_slot || !timeline.keeps_answers()) {
    if (timeline.keeps_answers()) {
      find_candidates(timeline);
    } else {
      candidates_.resize(heap_.size());
      std::iota(candidates_.begin(), candidates_.end(), 0);
    }
    std::ranges::sort(candidates_, {}, [this](std::size_t index) { return heap_[index].sequence; });
    contenders_.clear();
    for (const std::size_t index : candidates_) contenders_.push_back({heap_[index].due(), heap_[index].job});
    const std::size_t first = contenders_.size() == 1 ? 0 : timeline.first_of(contenders_, Ties::first_listed, rule);
    settled_ = heap_[candidates_[first]].slot;
  }
  return heap_[places_[settled_]];
}

}  // namespace tickwise
