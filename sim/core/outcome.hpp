#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/job.hpp"
#include "sim/core/shared_text.hpp"
#include "sim/core/site.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

/// Why a run ended.
enum class End : std::uint8_t {
  idle,     ///< The loop ran dry.
  exit,     ///< The program asked to exit.
  error,    ///< An uncaught error ended the process.
  until,    ///< Virtual time passed `Limits::until`.
  starved,  ///< A queue never emptied.
  limit,    ///< Another limit was reached.
};

[[nodiscard]] std::string_view to_string(End end);

/// An error that the program did not catch.
struct Thrown {
  std::string text;  ///< As in "Error: boom".
  Site site;
};

/// A queue that never empties.
struct Starvation {
  Queue queue = Queue::microtask;
  CodeRef refiller;                  ///< The callback that keeps refilling it.
  std::vector<std::string> waiting;  ///< What it holds back, as in "1 timer".
};

/// A number that the program saw and that could have been any of very many, so that no search can be exhaustive.
struct Observation {
  std::string api;  ///< As in "Date.now".
  Site site;
};

/// What a program left out here, and might not in another environment.
struct Omissions {
  std::uint64_t skipped_tests = 0;
  std::set<std::string> unset_variables;  ///< Those of `process.env` that the program's own files read.

  /// Takes in another run: all of its variables, and its count if that is greater.
  void include(const Omissions& other);
};

/// What became of one test of a `node:test` file.
struct TestOutcome {
  enum class Status : std::uint8_t { passed, failed, skipped };

  std::string name;  ///< After those of its suites, as in "queue > drains". No two of a run are equal.
  Site site;
  Status status = Status::passed;
  std::string error;
  std::string id;  ///< What it is known by from run to run, whichever of its namesakes on other lines have run.
};

/// All that a run shows.
struct Outcome {
  SharedText output;       ///< The console's lines, each ended by '\n'. On Node this is standard output.
  SharedText diagnostics;  ///< Node's standard error, which is no part of the order.
  End end = End::idle;
  int exit_code = 0;
  int pending_exit_code = 0;  ///< What `process.exitCode` was last set to.
  Duration time{};
  std::vector<Thrown> errors;  ///< The error that ended Node, or each one that a page left unhandled.
  std::optional<Starvation> starvation;
  std::string limit;      ///< For `End::limit`: which limit it was, and how to raise it.
  std::string repeats;    ///< For `End::limit`: what kept the run going, as a clause, if that is known.
  std::string waits_for;  ///< For `End::idle`: why the process, with nothing left to run, would still not exit.
  std::optional<Observation> observation;  ///< The first one.
  Omissions omissions;
  std::vector<TestOutcome> tests;

  /// The exit code, or for a run that `Limits::until` cut off, the one that it was heading for.
  [[nodiscard]] int exit_code_so_far() const { return end == End::until ? pending_exit_code : exit_code; }

  /// Empties the outcome but keeps its storage.
  void clear();
};

/// Splits text at '\n'. A last line needs no line end.
[[nodiscard]] std::vector<std::string_view> split_lines(std::string_view text);

}  // namespace tickwise
