#include "sim/core/agenda.hpp"

namespace tickwise {
namespace {

/// A wide heap is shallow, and a node's children share cache lines.
constexpr std::size_t heap_width = 4;

bool precedes(const Agenda::Entry& left, const Agenda::Entry& right) {
  return left.due.offset != right.due.offset ? left.due.offset < right.due.offset : left.sequence < right.sequence;
}

}  // namespace

void Agenda::set(std::uint32_t slot, Instant due, JobId job) {
  settled_ = no_slot;
  if (slot >= places_.size()) places_.resize(slot + 1, no_slot);
  if (places_[slot] == no_slot) {
    places_[slot] = static_cast<std::uint32_t>(heap_.size());
    heap_.emplace_back();
  }
  sift(places_[slot], {due, ++sequence_, slot, job});
}

void Agenda::erase(std::uint32_t slot) {
  settled_ = no_slot;
  const std::size_t index = std::exchange(places_[slot], no_slot);
  const Entry last = heap_.back();
  heap_.pop_back();
  if (index < heap_.size()) sift(index, last);
}

void Agenda::clear() {
  heap_.clear();
  places_.clear();
  sequence_ = 0;
  settled_ = no_slot;
}

void Agenda::place(std::size_t index, const Entry& entry) {
  heap_[index] = entry;
  places_[entry.slot] = static_cast<std::uint32_t>(index);
}

void Agenda::sift(std::size_t index, const Entry& entry) {
  while (index > 0 && precedes(entry, heap_[(index - 1) / heap_width])) {
    const std::size_t parent = (index - 1) / heap_width;
    place(index, heap_[parent]);
    index = parent;
  }
  for (std::size_t first = index * heap_width + 1; first < heap_.size(); first = index * heap_width + 1) {
    std::size_t least = first;
    for (std::size_t child = first + 1; child < std::min(first + heap_width, heap_.size()); ++child) {
      if (precedes(heap_[child], heap_[least])) least = child;
    }
    if (!precedes(heap_[least], entry)) break;
    place(index, heap_[least]);
    index = least;
  }
  place(index, entry);
}

std::vector<Agenda::Entry> Agenda::in_sequence() const {
  std::vector<Entry> entries = heap_;
  std::ranges::sort(entries, {}, &Entry::sequence);
  return entries;
}

const Agenda::Entry& Agenda::settle_first(Timeline& timeline, const Rule& rule) {
  if (settled_ == no_slot) {
    const std::vector<Entry> entries = in_sequence();
    std::vector<Contender> contenders;
    contenders.reserve(entries.size());
    for (const Entry& entry : entries) contenders.push_back({entry.due, entry.job});
    settled_ = entries[timeline.first_of(contenders, Ties::first_listed, rule)].slot;
  }
  return heap_[places_[settled_]];
}

}  // namespace tickwise
