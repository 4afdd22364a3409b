#pragma once

#include "oracle/golden/key_trial.hpp"
#include "oracle/text/lesson.hpp"

namespace tickwise {

/// Judges a key as a claim about all that the program prints. It is wrong only where nothing else can explain it.
/// Throws an InputError if its fence is not valid.
[[nodiscard]] KeyVerdict verify_whole_output(const KeyTrial& trial, const AnswerKey& key);

}  // namespace tickwise
