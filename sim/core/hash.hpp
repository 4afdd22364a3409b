#pragma once

#include <cstddef>
#include <cstdint>

namespace tickwise {

/// SplitMix64's output function. Seeds mean what this function makes of them, so it never changes.
constexpr std::uint64_t mix(std::uint64_t value) {
  value += 0x9e3779b97f4a7c15U;
  value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
  value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
  return value ^ (value >> 31U);
}

/// A 128-bit summary of a sequence of numbers: wide enough that equal digests can be taken for equal sequences.
struct Digest {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  constexpr void add(std::uint64_t value) {
    low = mix(low ^ value);
    high = mix(high + value) + low;
  }
  /// Adds a number and a small one that labels it, in about the time of one.
  constexpr void add(std::uint64_t label, std::uint64_t value) {
    low += label * 0x9e3779b97f4a7c15U;
    high ^= label;
    add(value);
  }
  constexpr void add(const Digest& other) {
    add(other.low);
    add(other.high);
  }
  bool operator==(const Digest&) const = default;
};

struct DigestHash {
  std::size_t operator()(const Digest& digest) const { return digest.low ^ digest.high; }
};

}  // namespace tickwise
