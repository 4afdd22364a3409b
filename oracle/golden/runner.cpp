#include "oracle/golden/runner.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>

#include "oracle/system/memory.hpp"

namespace tickwise {
namespace {

TestResult run_test(const TestCase& test, const TestOptions& options) {
  TestResult result{.name = test.name};
  try {
    result.findings = test.run(options);
  } catch (const InputError& error) {
    result.findings = {broken_finding(error)};
  } catch (const Interrupted&) {
    result.findings = {{TestStatus::unfinished, {}, "it was interrupted"}};
  } catch (const std::bad_alloc&) {
    result.findings = {
        {TestStatus::unfinished, {}, memory_shortage("--jobs, --max-output, --max-heap or --max-orders")}};
  } catch (const std::exception& error) {
    result.findings = {{TestStatus::broken, {}, error.what()}};
  }
  if (!result.findings.empty()) result.status = std::ranges::max(result.findings, {}, &Finding::status).status;
  return result;
}

}  // namespace

std::vector<TestResult> run_tests(const std::vector<TestCase>& tests, const TestOptions& options, unsigned jobs,
                                  const std::function<void(std::size_t)>& on_progress) {
  std::vector<TestResult> results(tests.size());
  std::atomic<std::size_t> next{0};
  std::atomic<std::size_t> done{0};
  const auto run_next = [&] {
    if (options.search.interrupted != nullptr && *options.search.interrupted) return false;
    const std::size_t index = next++;
    if (index >= tests.size()) return false;
    results[index] = run_test(tests[index], options);
    ++done;
    return true;
  };

  std::vector<std::future<void>> helpers;
  try {
    while (helpers.size() + 1 < std::min<std::size_t>(jobs, tests.size())) {
      helpers.push_back(std::async(std::launch::async, [&] {
        while (run_next()) continue;
      }));
    }
  } catch (const std::system_error&) {
    // The threads that did start do all the work.
  }
  while (run_next()) on_progress(done);
  for (std::future<void>& helper : helpers) helper.get();
  results.resize(done);
  return results;
}

}  // namespace tickwise
