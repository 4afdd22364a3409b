#include <boost/test/unit_test.hpp>

#include "oracle/system/files.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/files.hpp"

namespace tickwise::testing {

// Each folder is named for a target. It holds what that target has found, and a few inputs to start from.
BOOST_AUTO_TEST_CASE(each_kept_input_is_taken_or_refused) {
  for (const auto& folder : std::filesystem::directory_iterator{project_path("tests/data/fuzz")}) {
    for (const auto& file : std::filesystem::directory_iterator{folder}) {
      BOOST_TEST_CONTEXT(file.path()) {
        BOOST_CHECK_NO_THROW(fuzz(folder.path().filename().string(), read_file(file)));
      }
    }
  }
}

}  // namespace tickwise::testing
