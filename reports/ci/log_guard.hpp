#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tickwise {

/// Keeps text from acting as a workflow command in a log of GitHub Actions, whose runner obeys "##[name]" anywhere in a
/// line and "::name::" at its start.
///
/// It spells one character of each as an escape, as in "##\u005berror]". In JSON that is still the same string.
class LogGuard {
 public:
  /// The next piece of one stream, made safe.
  [[nodiscard]] std::string defuse(std::string_view piece);

 private:
  enum class Place : std::uint8_t { indent, after_first_colon, later };

  Place place_ = Place::indent;
  int hashes_ = 0;  ///< How many the text so far ends with, up to two.
};

}  // namespace tickwise
