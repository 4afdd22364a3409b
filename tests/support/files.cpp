#include "tests/support/files.hpp"

namespace tickwise::testing {

std::filesystem::path project_path(std::string_view relative) {
  return std::filesystem::path{TICKWISE_SOURCE_DIR} / relative;
}

}  // namespace tickwise::testing
