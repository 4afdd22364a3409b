#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tickwise {

/// What the place where a text report is shown can take. The default is a file or a pipe.
struct Style {
  bool color = false;
  std::size_t width = 120;  ///< In columns.

  [[nodiscard]] std::string bold(std::string_view text) const { return paint("1", text); }
  [[nodiscard]] std::string dim(std::string_view text) const { return paint("2", text); }
  [[nodiscard]] std::string good(std::string_view text) const { return paint("1;32", text); }
  [[nodiscard]] std::string bad(std::string_view text) const { return paint("1;31", text); }
  [[nodiscard]] std::string warning(std::string_view text) const { return paint("1;33", text); }
  [[nodiscard]] std::string accent(std::string_view text) const { return paint("36", text); }

 private:
  [[nodiscard]] std::string paint(std::string_view code, std::string_view text) const;
};

}  // namespace tickwise
