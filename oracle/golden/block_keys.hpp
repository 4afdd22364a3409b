#pragma once

#include <vector>

#include "oracle/golden/key_trial.hpp"
#include "oracle/input/load.hpp"
#include "oracle/text/lesson.hpp"

namespace tickwise {

struct JudgedKey {
  std::uint32_t line = 0;
  KeyVerdict verdict;
};

/// The verdict on each text around a program that turns out to be a key. A host that the lesson names wins over that of
/// `overrides`. Throws an InputError if a fence is not valid, or if the program cannot run and a key is fenced.
[[nodiscard]] std::vector<JudgedKey> verify_keys(const LessonBlock& block, const InputRequest& lesson,
                                                 const Overrides& overrides, const SearchOptions& search);

}  // namespace tickwise
