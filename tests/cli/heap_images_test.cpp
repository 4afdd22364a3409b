#include <algorithm>
#include <boost/test/unit_test.hpp>
#include <cstdint>
#include <cstring>
#include <vector>

#include "tests/support/process.hpp"

namespace tickwise::testing {
namespace {

/// The words that have the upper half of the program's address, and point neither into it nor into a stack.
std::ptrdiff_t count_halves() {
  constexpr std::size_t word_with_program_start = 4;
  constexpr std::uint64_t program_or_stack = std::uint64_t{1} << 27U;
  const std::string images = Scratch{}.shell("tickwise --heap-images").out;
  if (images.empty()) return 0;  // This build makes none.
  std::vector<std::uint64_t> words(images.size() / sizeof(std::uint64_t));
  std::memcpy(words.data(), images.data(), words.size() * sizeof(std::uint64_t));
  const std::uint64_t start = words.at(word_with_program_start);
  return std::ranges::count_if(words, [&](std::uint64_t word) {
    return word >> 32U == start >> 32U && word - (start - program_or_stack) > 2 * program_or_stack;
  });
}

// A word with the upper half of an old pointer would be moved as one, wherever its lower half falls inside the program.
// Those are in every image. Data that has that half by chance is in few.
BOOST_AUTO_TEST_CASE(a_heap_image_has_no_half_of_a_pointer) {
  std::ptrdiff_t halves = count_halves();
  for (int tries = 0; tries < 5 && halves != 0; ++tries) halves = count_halves();
  BOOST_TEST(halves == 0);
}

}  // namespace
}  // namespace tickwise::testing
