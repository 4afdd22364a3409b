#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/hunt/wire.hpp"
#include "sim/core/time.hpp"

namespace tickwise {

struct TestName {
  std::string file;
  std::optional<std::string> title;  ///< None for the command as a whole.

  auto operator<=>(const TestName&) const = default;
};

struct TestFailure {
  std::string message;
  std::string at;  ///< "FILE:LINE", or empty.
  bool is_timeout = false;
};

struct TestReport {
  ScopeId scope = no_scope;
  Duration duration{};  ///< Less the delays that came while it ran.
  std::optional<TestFailure> failure;
};

/// Something that could have been delayed.
struct SurveyedPoint {
  EntryKind kind = EntryKind::timer_set;
  std::uint64_t index = 0;
  Duration since{};  ///< When its callback was asked for.
  Duration due{};
};

struct TracedCallback {
  PlanEntry point;
  Duration time{};
  std::size_t printed_before = 0;  ///< In bytes of standard output.
};

/// A delayed point in the user's terms.
struct PointName {
  std::string what;  ///< As in "fs.stat".
  std::string at;    ///< The innermost place in the project that led to it, or empty.
  std::string via;   ///< The place in a package that made the call, if one did.
};

/// What the processes of one run have told of it.
struct Journal {
  bool has_clock = false;
  std::string refusal;                     ///< Why a Node could not be controlled.
  std::set<std::string> runners;           ///< Those that were started.
  std::set<std::string> followed_runners;  ///< Those whose tests came onto a clock.
  std::vector<TracedCallback> callbacks;
  std::map<TestName, TestReport> tests;
  std::size_t reports = 0;
  std::optional<TestFailure> crash;  ///< The last uncaught exception.
  std::set<PlanEntry> measured;
  std::map<ScopeId, std::vector<SurveyedPoint>> points;
  std::map<PlanEntry, PointName> names;  ///< By entries of no length.
  std::map<ScopeId, ScopeId> parents;
  std::set<ScopeId> start_ups;  ///< Those in which a runner was getting ready.
  std::map<ScopeId, std::set<std::string>> outside;

  /// Reads one line. One that a killed process left unfinished is passed over.
  void add(std::string_view line);

  [[nodiscard]] bool has_failed_test() const;
  /// The scope that started this one's thread or process, and so on up.
  [[nodiscard]] ScopeId root_of(ScopeId scope) const;
};

}  // namespace tickwise
