#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cstdint>
#include <cstring>
#include <vector>

#include "tests/support/process.hpp"

namespace tickwise::testing {
namespace {

// A word with the upper half of an old pointer would be moved as one, wherever its lower half falls inside the program.
BOOST_AUTO_TEST_CASE(a_heap_image_has_no_half_of_a_pointer) {
  constexpr std::size_t word_with_program_start = 4;
  constexpr std::uint64_t program_or_stack = std::uint64_t{1} << 27U;
  const std::string images = Scratch{}.shell("tickwise --heap-images").out;
  if (images.empty()) return;  // This build makes none.
  std::vector<std::uint64_t> words(images.size() / sizeof(std::uint64_t));
  std::memcpy(words.data(), images.data(), words.size() * sizeof(std::uint64_t));
  const std::uint64_t start = words.at(word_with_program_start);
  const auto is_half = [&](std::uint64_t word) {
    return word >> 32U == start >> 32U && word - (start - program_or_stack) > 2 * program_or_stack;
  };
  BOOST_TEST(std::ranges::count_if(words, is_half) == 0);
}

}  // namespace
}  // namespace tickwise::testing
