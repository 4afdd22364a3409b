#include "sim/script/engine/heap_digest.hpp"

#include <algorithm>
#include <limits>

#include "sim/core/text_hash.hpp"

namespace tickwise {
namespace {

/// To walk more than this at each state would cost a search more than it saves.
constexpr std::size_t most_new_nodes = 50'000;

}  // namespace

HeapDigest::HeapDigest(const Arena& arena) : TwWalker{}, arena_(arena) {
  number = [](TwWalker* self, std::uint64_t value) { static_cast<HeapDigest*>(self)->digest_.add(value); };
  edge = [](TwWalker* self, TwNode node, bool /*is_part*/) { static_cast<HeapDigest*>(self)->add_edge(node); };
  bytes = [](TwWalker* self, const void* start, std::size_t size) {
    add_text(static_cast<HeapDigest*>(self)->digest_, {static_cast<const char*>(start), size});
  };
}

void HeapDigest::add_edge(TwNode node) {
  Index& known = numbers_[word_of(node.address)];
  if (known == 0) {
    met_.push_back(node);
    known = static_cast<Index>(old_.size() + met_.size());
  }
  digest_.add(2, known);
}

std::uint32_t HeapDigest::number_of(const void* address) const { return numbers_[word_of(address)]; }

bool HeapDigest::is_old(const void* address) const {
  return is_indexed_ && word_of(address) < numbers_.size() && number_of(address) - 1 < old_.size();
}

void HeapDigest::add_owned(const char* start, std::size_t size) {
  const auto* base = reinterpret_cast<const char*>(arena_.words().data());
  const auto word_at = [&](const char* byte) { return owners_.begin() + (byte - base) / sizeof(std::uint64_t); };
  std::fill(word_at(start), word_at(start + size - 1) + 1, owner_);
}

Digest HeapDigest::digest_of(JSContext* context, TwNode node) {
  digest_ = {};
  tw_walk_node(context, this, node);
  return digest_;
}

void HeapDigest::index(JSContext* context) {
  old_.clear();
  met_.clear();
  owners_.assign(arena_.words().size(), 0);
  numbers_.assign(arena_.words().size(), 0);
  is_lost = false;
  owns = [](TwWalker* self, const void* start, std::size_t size) {
    static_cast<HeapDigest*>(self)->add_owned(static_cast<const char*>(start), size);
  };
  std::vector<OldNode> nodes;
  tw_walk_all_objects(context, this);
  for (owner_ = 1; owner_ <= met_.size(); ++owner_) {
    const TwNode node = met_[owner_ - 1];
    nodes.push_back({node, digest_of(context, node)});
  }
  old_ = std::move(nodes);
  met_.clear();
  owns = nullptr;
  is_indexed_ = !is_lost;
  least_too_large_ = std::numeric_limits<Index>::max();
}

std::vector<HeapDigest::Index> HeapDigest::touched_nodes() const {
  const std::span<const std::uint64_t> saved = arena_.saved_words();
  const std::span<const std::uint64_t> words = arena_.words();
  std::vector<Index> touched;
  arena_.visit_changes([&](std::size_t start, std::size_t end) {
    for (std::size_t word = start; word < std::min(end, owners_.size()); ++word) {
      if (words[word] != saved[word] && owners_[word] != 0) touched.push_back(owners_[word]);
    }
  });
  std::ranges::sort(touched);
  touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
  return touched;
}

std::optional<Digest> HeapDigest::of(JSContext* context, const std::function<void(TwWalker&)>& add_roots) {
  if (!is_indexed_ || arena_.words().size() >= least_too_large_) return {};
  for (const TwNode node : std::exchange(met_, {})) numbers_[word_of(node.address)] = 0;
  numbers_.resize(std::max(numbers_.size(), arena_.words().size()));
  is_lost = false;

  Digest whole;
  for (const Index place : touched_nodes()) {
    const Digest digest = digest_of(context, old_[place - 1].node);
    if (digest == old_[place - 1].digest) continue;
    whole.add(place);
    whole.add(digest);
  }
  digest_ = whole;
  tw_walk_realm(context, this);
  add_roots(*this);
  for (std::size_t next = 0; next < met_.size();) {
    if (next == most_new_nodes) {
      least_too_large_ = arena_.words().size();
      return {};
    }
    tw_walk_node(context, this, met_[next++]);
  }
  return is_lost ? std::nullopt : std::optional{digest_};
}

}  // namespace tickwise
