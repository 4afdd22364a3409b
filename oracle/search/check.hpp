#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/search/blame.hpp"
#include "oracle/search/claim.hpp"
#include "oracle/search/findings.hpp"
#include "oracle/search/search_options.hpp"
#include "oracle/search/test_verdicts.hpp"
#include "sim/core/simulation.hpp"

namespace tickwise {

/// The furthest that any run follows a claimed output.
struct Mismatch {
  /// The first claimed line that cannot come there, from 1. One past the last if the claim stops too soon, or if only
  /// its exit code is wrong.
  std::size_t line = 0;
  std::vector<std::string> possible_here;  ///< The lines that can come there, sorted.
  std::vector<int> exit_codes_here;        ///< The exit codes with which the program can end there instead.
  bool stays_alive_here = false;           ///< It can be left there with nothing to run, and never exit.
  std::optional<JobNote> instead;          ///< A callback that prints one of `possible_here`.
  std::optional<JobNote> claimed;          ///< The callback that prints the claimed line later in that run, if any.
  const Rule* rule = nullptr;              ///< Why `instead` comes first. Null if one callback prints both lines.
};

struct Judgement {
  Verdict verdict = Verdict::unknown;
  std::optional<Witness> for_claim;
  std::optional<Witness> against_claim;
  Coverage coverage;
  /// For `always`, what it takes to break the claim; for `never`, what it takes to make it true.
  std::optional<Margin> margin;
  std::optional<Mismatch> mismatch;  ///< For a PrintsExactly claim with no witness.
  std::optional<Race> race;          ///< For `sometimes`: where the two witnesses part.
  std::optional<Cause> cause;        ///< For `sometimes`: what makes one of them depart from the usual run.
  bool usually_holds = false;        ///< With a `cause`: the witness for the claim is the usual run.
  bool only_pause_left = false;      ///< The claim is proved for the runs that take no pause.
  std::vector<TestVerdict> tests;    ///< With `SearchOptions::tests`, each test that the usual run reports.
};

enum class Burden : std::uint8_t {
  every_order,
  one_witness,  ///< `--possible`: once there is a witness, the search for other orders stays brief.
};

/// Judges a claim, following only the paths that can bear on it. The pause of the bounds, if they have one, serves
/// only to break a claim that some run meets.
[[nodiscard]] Judgement check(Simulation& simulation, const Claim& claim, const SearchOptions& options,
                              Burden burden = Burden::every_order);

}  // namespace tickwise
