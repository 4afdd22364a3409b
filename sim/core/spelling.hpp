#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tickwise {

/// Finds the name that is closest to one that was typed, among those that it is shown.
class Speller {
 public:
  explicit Speller(std::string_view typed);

  /// `name` must outlive this.
  void consider(std::string_view name);
  /// `; did you mean "NAME"?`, or nothing if no name is close.
  [[nodiscard]] std::string hint() const;

 private:
  std::string_view typed_;
  std::string_view closest_;
  std::size_t fewest_edits_;
};

/// A Speller's hint from a range of names.
[[nodiscard]] std::string did_you_mean(std::string_view typed, const auto& known) {
  Speller speller{typed};
  for (const std::string_view name : known) speller.consider(name);
  return speller.hint();
}

}  // namespace tickwise
