#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "oracle/system/temporary_folder.hpp"

namespace tickwise::testing {

struct Finished {
  int status = 0;
  std::string out;
  std::string error;
};

/// An empty folder of a test's own, in which it can use the program as a user would.
class Scratch {
 public:
  Scratch();

  [[nodiscard]] std::filesystem::path path(std::string_view name = {}) const { return folder_.path() / "work" / name; }
  /// Writes a file, and makes the folders above it.
  void write(std::string_view name, std::string_view contents) const;
  [[nodiscard]] std::string read(std::string_view name) const;

  /// Runs a shell command in the folder, with the built `tickwise` on PATH and `input` on standard input.
  /// The suite must depend on the target `tickwise`.
  Finished shell(std::string_view command, std::string_view input = {}) const;

 private:
  TemporaryFolder folder_;
};

}  // namespace tickwise::testing
