#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>

#include "sim/core/hash.hpp"

namespace tickwise {

inline void add_text(Digest& digest, std::string_view text) {
  digest.add(1, text.size());
  for (std::size_t at = 0; at < text.size(); at += sizeof(std::uint64_t)) {
    std::uint64_t word = 0;
    std::memcpy(&word, text.data() + at, std::min(sizeof word, text.size() - at));
    digest.add(word);
  }
}

/// A number that can stand for the text. That of `std::hash` may have only 32 bits.
[[nodiscard]] inline std::uint64_t hash_of_text(std::string_view text) {
  Digest digest;
  add_text(digest, text);
  return digest.high;
}

}  // namespace tickwise
