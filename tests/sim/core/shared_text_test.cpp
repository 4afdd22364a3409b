#include "sim/core/shared_text.hpp"

#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "sim/core/hash.hpp"

namespace tickwise::testing {

BOOST_AUTO_TEST_CASE(a_text_that_is_written_again_alike_shares_the_bytes_of_its_copy) {
  SharedText text{"one\ntwo\n"};
  const SharedText copy = text;
  text.clear();
  (text += "one\n") += "two\n";
  BOOST_TEST((text.begin() == copy.begin()));
}

BOOST_AUTO_TEST_CASE(shared_texts_behave_as_strings_do) {
  constexpr std::size_t count = 4;
  std::vector<SharedText> texts(count);
  std::vector<std::string> models(count);
  for (std::uint64_t step = 0; step < 5000; ++step) {
    const std::size_t index = mix(3 * step) % count;
    const std::size_t other = mix(3 * step + 1) % count;
    const std::uint64_t action = mix(3 * step + 2) % 8;
    if (action == 0) {
      texts[index].clear();
      models[index].clear();
    } else if (action == 1) {
      texts[index] = texts[other];
      models[index] = models[other];
    } else {
      const std::string piece(other * 10, action == 2 ? 'b' : 'a');
      texts[index] += piece;
      models[index] += piece;
    }
    BOOST_REQUIRE(
        std::ranges::equal(texts, models, [](std::string_view text, std::string_view model) { return text == model; }));
  }
}

}  // namespace tickwise::testing
