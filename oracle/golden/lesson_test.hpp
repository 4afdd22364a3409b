#pragma once

#include <vector>

#include "oracle/golden/test_case.hpp"
#include "oracle/input/reference.hpp"

namespace tickwise {

/// A test for each program of a lesson. A script that has no answer key is skipped, with the reason.
/// Throws an InputError if the lesson cannot be read.
[[nodiscard]] std::vector<TestCase> lesson_tests(const LessonPlace& place, std::size_t max_bytes);

}  // namespace tickwise
