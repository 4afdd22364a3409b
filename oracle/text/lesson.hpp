#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/system/input_kind.hpp"

namespace tickwise {

/// What a lesson says that a program prints.
struct AnswerKey {
  std::uint32_t line = 0;
  std::vector<std::string> lines;  ///< As written.
  std::string host;                ///< As written, or empty.
  std::string exit_code;           ///< As written, or empty.
  bool possible = false;           ///< It claims to be one legal order, not the only one.
  bool ordered = true;             ///< False for comments beside single statements, which say nothing of order.
  /// It follows prose that only mentions output, so it is a key only if it is mostly made of lines that are printed.
  bool doubtful = false;
  std::string unknown_word;  ///< A word on its fence that means nothing.
};

/// A program in a lesson.
struct LessonBlock {
  std::uint32_t line = 0;       ///< Of its opening fence. The code starts on the next.
  std::uint32_t last_line = 0;  ///< Of its closing fence, or of its last key.
  InputKind kind = InputKind::js;
  std::string code;
  std::string heading;  ///< The nearest one above it.
  std::string host;     ///< As its fence names it, or empty.
  std::vector<AnswerKey> keys;
  std::string_view unchecked;  ///< Why it has no keys.
};

/// Finds the programs of a Markdown document, and their answer keys.
[[nodiscard]] std::vector<LessonBlock> read_lesson(std::string_view markdown);

/// Whether a path ends in .md or .markdown, in any letter case.
[[nodiscard]] bool is_lesson(const std::filesystem::path& path);

}  // namespace tickwise
