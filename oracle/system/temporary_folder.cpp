#include "oracle/system/temporary_folder.hpp"

#include <cstdlib>
#include <string>

#include "oracle/system/descriptor.hpp"

namespace tickwise {

TemporaryFolder::TemporaryFolder() {
  std::string name = std::filesystem::absolute(std::filesystem::temp_directory_path() / "tickwise-XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) fail_call("making a temporary folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace tickwise
