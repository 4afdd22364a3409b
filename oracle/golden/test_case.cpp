#include "oracle/golden/test_case.hpp"

namespace tickwise {

std::string_view to_string(TestStatus status) {
  switch (status) {
    case TestStatus::skipped: return "skipped";
    case TestStatus::passed: return "passed";
    case TestStatus::updated: return "updated";
    case TestStatus::unfinished: return "unfinished";
    case TestStatus::failed: return "failed";
    case TestStatus::broken: return "broken";
  }
  return {};
}

Finding broken_finding(const InputError& error) { return {TestStatus::broken, error.site(), error.cause()}; }

}  // namespace tickwise
