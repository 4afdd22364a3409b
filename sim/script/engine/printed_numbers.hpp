#pragma once

#include <array>
#include <optional>
#include <string>

#include "sim/core/run.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

/// Turns lazy values into output. A search for a claim may leave them unsettled, and standard error gets estimates.
class PrintedNumbers {
 public:
  explicit PrintedNumbers(Run& run) : run_(run) {}

  void reset() { hides_ = {}; }

  /// For a source that is asked for a value: whether it may give an estimate.
  [[nodiscard]] bool takes_estimate(TwLook look, Printed kind);

  /// The text of a string, or of a number as the console shows it.
  [[nodiscard]] std::string text_of(const Value& value, bool diagnostic);

 private:
  [[nodiscard]] std::string text_of_piece(const Value& piece, TwLook look, bool is_whole);

  Run& run_;
  std::array<std::optional<bool>, 2> hides_;  ///< By Printed, once the timeline has been asked.
  bool has_hidden_ = false;                   ///< In the piece that is being printed.
};

}  // namespace tickwise
