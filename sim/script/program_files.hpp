#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tickwise {

/// The files under a program's root, read-only.
///
/// A path counts from the root and has '/' between its parts, none of which is empty or starts with a dot; "" is the
/// root. Whatever a program may not see, such as a dot-file or a link that leads out of the root, does not exist.
/// Threads call it at the same time, and a simulation keeps each answer, so that all of its runs see the same files.
class ProgramFiles {
 public:
  struct Entry {
    bool is_folder = false;
    std::uint64_t size = 0;
  };

  virtual ~ProgramFiles() = default;

  [[nodiscard]] virtual std::optional<Entry> stat(std::string_view path) const = 0;

  /// The bytes of a file that `stat` has found. Throws an InputError if it cannot be read or is too large.
  [[nodiscard]] virtual std::string read(std::string_view path) const = 0;

  /// The names in a folder that `stat` has found, in any order.
  [[nodiscard]] virtual std::vector<std::string> list(std::string_view path) const = 0;
};

}  // namespace tickwise
