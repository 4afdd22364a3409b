#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "oracle/system/input_kind.hpp"

namespace tickwise {

struct LineRange {
  std::uint32_t first = 0;
  std::uint32_t last = 0;

  [[nodiscard]] bool has(std::uint32_t line) const { return first <= line && line <= last; }
};

/// A text that stands where a lesson could say what a program prints. Only a run can tell whether it does.
struct AnswerKey {
  /// How plainly the lesson says that it is a key, from the least.
  enum class Standing : std::uint8_t {
    nearby,
    labelled,  ///< By "Output:" or the like, or by a prompt that runs Node.
    chosen,    ///< The option that the answer to a question names.
    fenced,    ///< Its fence says "output".
  };

  enum class Form : std::uint8_t { listing, prose, comment };

  std::uint32_t line = 0;
  std::string text;
  Standing standing = Standing::nearby;
  Form form = Form::listing;
  std::string host;          ///< As written, or empty.
  std::string exit_code;     ///< As written, or empty.
  bool possible = false;     ///< It claims to be one legal order, not the only one.
  bool in_answer = false;    ///< It opens a section such as "Answer", or a fold.
  std::string unknown_word;  ///< A word on its fence that means nothing.

  std::vector<std::string> other_options;  ///< Those that were not chosen.
  /// The statement that a comment is beside or under, and perhaps the one that it is above.
  std::vector<LineRange> statements;
  bool is_beside_code = false;
  std::string other_program;  ///< The code on its other side, if it stands between two programs.
};

/// A program in a lesson.
struct LessonBlock {
  std::uint32_t line = 0;       ///< Of its opening fence. The code starts on the next.
  std::uint32_t last_line = 0;  ///< Of its closing fence, or of its last key that is labelled.
  InputKind kind = InputKind::js;
  std::string code;
  std::string heading;  ///< The nearest one above it.
  std::string host;     ///< As its fence names it, or empty.
  std::vector<AnswerKey> keys;
  bool unchecked = false;  ///< Its fence says so.
};

}  // namespace tickwise
