#pragma once

#include <memory>
#include <string>
#include <vector>

#include "oracle/input/setup.hpp"
#include "oracle/search/check.hpp"
#include "oracle/text/key_match.hpp"

namespace tickwise {

struct KeyVerdict {
  /// From the one that says least.
  enum class Result : std::uint8_t { no_key, unsure, right, wrong };

  Result result = Result::no_key;
  std::string why;  ///< For `unsure`, and for a comment that is wrong about its statement.
  Setup setup;
  PrintsExactly claim;                 ///< The key as it was read.
  std::optional<Judgement> judgement;  ///< Of a key to the whole output.
  bool is_about_order = false;         ///< It has just the lines that are printed.
};

[[nodiscard]] inline KeyVerdict unsure_verdict(std::string why) { return {KeyVerdict::Result::unsure, std::move(why)}; }

/// A lesson's program on one host, and one run of it, in whose light its keys are read.
struct KeyTrial {
  /// Throws an InputError if the program cannot run.
  KeyTrial(std::shared_ptr<const Source> program, const Overrides& overrides, SearchOptions options);

  /// Why a key may differ from this run and still be right. Empty if no reason is known.
  [[nodiscard]] std::string doubt() const;

  /// Whether the run failed for want of something that the rest of the lesson may supply.
  [[nodiscard]] bool is_fragment() const;

  std::shared_ptr<const Source> source;
  Setup setup;
  SearchOptions search;
  std::unique_ptr<Simulation> simulation;
  Outcome outcome;
  std::vector<Print> prints;
};

}  // namespace tickwise
