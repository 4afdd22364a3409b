#pragma once

#include <string>
#include <vector>

#include "reports/teach/cast.hpp"

namespace tickwise {

/// Why one line comes before another, in the program's own names.
struct Reason {
  std::vector<std::string> sentences;
  const Rule* rule = nullptr;  ///< Only where the loop had to choose between the two.

  [[nodiscard]] std::string paragraph() const;
};

/// `under_way` says that the callback of `early` is known to have begun, having printed the line before.
[[nodiscard]] Reason reason_for(const Cast& cast, const Cast::Line& early, const Cast::Line& late,
                                bool under_way = false);

/// Explains the guesses that follow one run for a while, and then go wrong.
class Mistakes {
 public:
  /// `orders` are all that are known. Both must outlive this.
  Mistakes(const Cast& cast, const std::vector<Witness>& orders);

  [[nodiscard]] const std::vector<Cast::Line>& lines() const { return lines_; }

  /// Whether some order has `claimed` after the run's first `place` lines.
  [[nodiscard]] bool allows(std::size_t place, std::string_view claimed) const;

  /// Why `claimed` cannot come after the run's first `place` lines.
  [[nodiscard]] Reason why_not(std::size_t place, std::string_view claimed) const;

  /// Why each line comes before the next, wherever that is more than reading from top to bottom.
  [[nodiscard]] std::vector<std::string> worked_answer() const;

 private:
  /// The first line from `place` on that no order with the same beginning prints after line `late`.
  [[nodiscard]] std::size_t obstacle(std::size_t place, std::size_t late) const;

  const Cast& cast_;
  std::vector<Cast::Line> lines_;
  std::vector<std::vector<std::string_view>> orders_;
  std::vector<std::size_t> shared_;  ///< How many lines each of those has in common with the run.
};

}  // namespace tickwise
