#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/script/script_input.hpp"

namespace tickwise {

/// The program's root as it sees it: the read-only folder "/app". Every answer is kept, so that all runs agree.
/// Paths are absolute and normalized; any other path, and any dot-file, does not exist.
class Root {
 public:
  explicit Root(const ScriptInput& input);

  /// The program's own file, as in "/app/src/main.js".
  [[nodiscard]] const std::string& entry() const { return entry_; }

  [[nodiscard]] std::optional<ProgramFiles::Entry> stat(const std::string& path);
  /// Null unless `path` is a file.
  [[nodiscard]] const std::string* read(const std::string& path);
  /// Sorted names, or nothing unless `path` is a folder.
  [[nodiscard]] std::optional<std::vector<std::string>> list(const std::string& path);

  /// What the user calls a file, for a Site.
  [[nodiscard]] std::string name_of(std::string_view path) const;

 private:
  const ScriptInput& input_;
  std::string entry_;
  std::map<std::string, std::optional<ProgramFiles::Entry>> entries_;
  std::map<std::string, std::string> contents_;
  std::map<std::string, std::vector<std::string>> listings_;
};

/// The folder of an absolute path: "/app" for "/app/main.js", and "" for "/app".
[[nodiscard]] std::string_view folder_of(std::string_view path);

}  // namespace tickwise
