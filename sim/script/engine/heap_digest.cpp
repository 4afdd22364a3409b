#include "sim/script/engine/heap_digest.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "sim/script/engine/own_properties.hpp"

namespace tickwise {
namespace {

constexpr std::size_t word_bytes = sizeof(std::uint64_t);
constexpr std::size_t words_compared_at_once = 32;

}  // namespace

void HeapDigest::reset() {
  first_new_ = static_cast<Index>(arena_.saved_words().size());
  // A pointer just past the end of a block belongs to that block, so each header goes with the block before it.
  headers_.assign(1, 0);
  numbers_.clear();
}

void HeapDigest::index_new_blocks() {
  while (first_new_ + headers_.size() <= words_.size()) {
    const auto header = static_cast<Index>(first_new_ + headers_.size() - 1);
    headers_.insert(headers_.end(), Arena::size_of(&words_[header + 1]) / word_bytes + 1, header);
  }
  numbers_.resize(headers_.size());
}

// Two orders are kept that no program can see: the cycle collector lists objects as they were made, and an array that
// was filled out of order, as by Promise.all, lists its elements as they were set.
void HeapDigest::look_at_new_objects() {
  sparse_arrays_.clear();
  hidden_.assign(headers_.size(), false);
  const JobLink& head = internals_.collected();
  const JobLink* link = head.previous;
  for (; index_of(link) >= first_new_; link = link->previous) {
    hide(&link->previous);
    hide(&link->next);
    const Value array = internals_.sparse_array_of(*link);
    if (!array.is_object()) continue;
    const ObjectRecord& record = ObjectRecord::of(array.raw());
    hide(&record.shape);
    hide(&record.properties);
    sparse_arrays_[index_of(&record) - 1] = link;
  }
  hidden_in_snapshot_.assign({index_of(&head.previous), index_of(&link->next), index_of(arena_.byte_count())});
}

void HeapDigest::add_word(std::uint64_t place, std::uint64_t word) {
  const std::uint64_t bytes = word - reinterpret_cast<std::uintptr_t>(words_.data() + first_new_);
  const Index header = bytes / word_bytes < headers_.size() ? headers_[bytes / word_bytes] : 0;
  if (header == 0) return digest_.add(2 * place, word);
  if (Arena::is_freed(&words_[header + 1])) return;  // Only a slot that is out of use can point there.
  Index& number = numbers_[header - first_new_];
  if (number == 0) {
    met_.push_back(header);
    number = static_cast<Index>(met_.size());
  }
  digest_.add(2 * place + 1, (std::uint64_t{number} << 32U) | (bytes - (header - first_new_) * word_bytes));
}

void HeapDigest::add_changes_to_snapshot() {
  const std::span<const std::uint64_t> saved = arena_.saved_words();
  for (std::size_t start = Arena::own_words(); start < saved.size(); start += words_compared_at_once) {
    const std::size_t end = std::min(start + words_compared_at_once, saved.size());
    if (std::memcmp(&saved[start], &words_[start], (end - start) * word_bytes) == 0) continue;
    for (std::size_t index = start; index < end; ++index) {
      if (words_[index] == saved[index] || std::ranges::count(hidden_in_snapshot_, index) != 0) continue;
      digest_.add(index);  // It has changed, even if it points at a freed block.
      add_word(0, words_[index]);
    }
  }
}

void HeapDigest::add_properties(const Value& array) {
  JSContext* context = array.context();
  const auto add_new_value = [&](std::uint64_t label, JSValue value) {
    digest_.add(label, static_cast<std::uint64_t>(value.tag));
    add_word(0, std::bit_cast<std::uint64_t>(value.u));
    JS_FreeValue(context, value);
  };
  add_new_value(0, JS_GetPrototype(context, array.raw()));
  const OwnKeys keys{array, JS_GPN_STRING_MASK | JS_GPN_SYMBOL_MASK | JS_GPN_PRIVATE_MASK};
  for (const JSPropertyEnum& key : keys.all()) {
    JSPropertyDescriptor property{};
    JS_GetOwnProperty(context, &property, array.raw(), key.atom);
    digest_.add(key.atom, static_cast<std::uint64_t>(property.flags));
    for (const JSValue value : {property.value, property.getter, property.setter}) add_new_value(1, value);
  }
}

void HeapDigest::add_block(Index header) {
  const void* block = &words_[header + 1];
  const Index hidden = index_of(Arena::hidden_word_of(block));
  digest_.add(Arena::size_of(block), Arena::stamp_of(block));
  const auto end = static_cast<Index>(header + 1 + Arena::size_of(block) / word_bytes);
  for (Index index = header + 1; index < end; ++index) {
    if (words_[index] != 0 && index != hidden && !hidden_[index - first_new_]) add_word(index - header, words_[index]);
  }
  if (const auto sparse = sparse_arrays_.find(header); sparse != sparse_arrays_.end()) {
    add_properties(internals_.sparse_array_of(*sparse->second));
  }
  digest_.add(0);
}

Digest HeapDigest::of(std::span<const std::uint64_t> roots) {
  words_ = arena_.words();
  index_new_blocks();
  look_at_new_objects();
  digest_ = {};
  const Unmetered unmetered{internals_};  // This hides the countdown to the next interrupt, so that a poll can repeat.
  add_changes_to_snapshot();
  digest_.add(roots.size());
  for (std::size_t place = 0; place < roots.size(); ++place) add_word(place, roots[place]);
  for (std::size_t next = 0; next < met_.size();) add_block(met_[next++]);
  for (const Index header : met_) numbers_[header - first_new_] = 0;
  met_.clear();
  return digest_;
}

}  // namespace tickwise
