#include "tests/support/process.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "oracle/system/files.hpp"

namespace tickwise::testing {

Scratch::Scratch() { std::filesystem::create_directory(path()); }

void Scratch::write(std::string_view name, std::string_view contents) const {
  std::filesystem::create_directories(path(name).parent_path());
  std::ofstream{path(name), std::ios::binary} << contents;
}

std::string Scratch::read(std::string_view name) const { return read_file(path(name)); }

Finished Scratch::shell(std::string_view command, std::string_view input) const {
  write("../in", input);
  // The variables would change what the program prints when the tests themselves run in CI.
  const std::string script = fmt::format(
      "cd '{}' && unset GITHUB_ACTIONS NO_COLOR TICKWISE_NODE && PATH='{}':$PATH && ({}\n) <../in >../out 2>../error",
      path().string(), TICKWISE_BINARY_DIR, command);
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../error")};
}

}  // namespace tickwise::testing
