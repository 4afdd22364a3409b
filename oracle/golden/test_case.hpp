#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oracle/golden/golden.hpp"
#include "oracle/golden/key_trial.hpp"
#include "oracle/input/load.hpp"
#include "oracle/input/setup.hpp"
#include "oracle/search/findings.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/search_options.hpp"

namespace tickwise {

/// What `tickwise test` was asked, for every test.
struct TestOptions {
  InputRequest input;  ///< Without a path.
  Overrides overrides;
  SearchOptions search;  ///< Without bounds.
  bool update = false;
  bool deny_races = false;
};

/// From the best to the worst.
enum class TestStatus : std::uint8_t {
  skipped,
  passed,
  updated,     ///< `--update` wrote or removed a golden.
  unfinished,  ///< A limit stopped the answer.
  failed,
  broken,  ///< Bad input.
};

[[nodiscard]] std::string_view to_string(TestStatus status);

/// Something to tell about a test: why it did not pass, or what was changed. Only the first three fields must be set.
struct Finding {
  TestStatus status = TestStatus::failed;
  Site site;
  std::string message;  ///< One line, with no full stop.

  std::optional<Setup> setup;  ///< The host and bounds that it is about.
  Environment environment;     ///< What the options or the golden gave it.
  std::optional<RunKey> run;   ///< A run that shows it.
  Coverage coverage;           ///< Of a search that is unfinished.
  std::vector<Race> races;
  /// Orders that were expected and not found, the reverse, and one that was both.
  std::vector<RecordedOrder> lost;
  std::vector<RecordedOrder> gained;
  std::optional<RecordedOrder> kept;
  std::optional<KeyVerdict> wrong_key;  ///< A lesson's answer key, and where it goes wrong.
  bool lacks_key = false;               ///< A lesson's block is skipped as it has none.
};

/// One test. A test with no findings has passed.
struct TestCase {
  std::string name;  ///< The path that `tickwise run` takes for it.
  /// May throw an InputError. Different cases run on different threads at once.
  std::function<std::vector<Finding>(const TestOptions&)> run;
};

struct TestResult {
  std::string name;
  TestStatus status = TestStatus::passed;  ///< The worst of its findings.
  std::vector<Finding> findings;
};

/// The finding that a test's input is bad.
[[nodiscard]] Finding broken_finding(const InputError& error);

}  // namespace tickwise
