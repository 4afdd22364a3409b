#pragma once

#include <optional>

#include "oracle/golden/key_trial.hpp"
#include "oracle/text/lesson.hpp"

namespace tickwise {

/// Judges a comment, which speaks of its own statement unless it names all that the program prints.
[[nodiscard]] KeyVerdict verify_comment(const KeyTrial& trial, const AnswerKey& key);

/// Whether a comment shows a value beside a call that prints. That makes it a key even if the call never runs.
[[nodiscard]] bool annotates_a_print(const LessonBlock& block, const AnswerKey& key);

/// The key that comments give by numbering the statements in the order in which they print, if they do.
[[nodiscard]] std::optional<AnswerKey> key_of_numbered_statements(const KeyTrial& trial, const LessonBlock& block);

}  // namespace tickwise
