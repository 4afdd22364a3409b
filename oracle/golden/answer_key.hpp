#pragma once

#include "oracle/input/setup.hpp"
#include "oracle/search/check.hpp"
#include "oracle/text/lesson.hpp"

namespace tickwise {

struct KeyVerdict {
  Setup setup;
  PrintsExactly claim;  ///< The key as it was read.
  Judgement judgement;
  bool is_key = true;   ///< False for a doubtful key that turns out to be something else. It has no judgement.
  bool passed = false;  ///< It is always right; or it can be right, and says no more than that.
  bool has_standard_error = false;  ///< Some of its lines go to standard error, and so are no part of the claim.
};

/// Judges one key of the program `source`. A host that the lesson names wins over that of `overrides`.
/// Throws an InputError if the key's fence is not valid or the program cannot run.
[[nodiscard]] KeyVerdict verify_key(const Source& source, const LessonBlock& block, const AnswerKey& key,
                                    Overrides overrides, SearchOptions search);

}  // namespace tickwise
