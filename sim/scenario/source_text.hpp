#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/core/limits.hpp"
#include "sim/core/site.hpp"

namespace tickwise::scenario {

/// No option raises this: a step takes at least three bytes, and the interpreter counts steps in 26 bits.
inline constexpr std::size_t max_scenario_bytes = 192 * mebibyte;

/// A file's text, which turns a byte offset into a line and column in constant time, however long its lines are.
class SourceText {
 public:
  /// Throws an InputError if the text is over `max_scenario_bytes`.
  SourceText(std::string name, std::string text);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  /// Columns count characters, not bytes.
  [[nodiscard]] Site site(std::size_t offset) const;

 private:
  struct Place {
    std::uint32_t line = 1;
    std::uint32_t column = 1;
  };

  [[nodiscard]] Place advance(Place place, std::size_t from, std::size_t to) const;

  std::string name_;
  std::string text_;
  std::vector<Place> milestones_;  ///< The place of every `milestone_bytes`-th byte.
};

}  // namespace tickwise::scenario
