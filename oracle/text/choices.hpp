#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/text/lesson_block.hpp"
#include "oracle/text/markdown.hpp"

namespace tickwise {

/// The options of a multiple-choice question, and then the answer that names one. Both are known by their shape.
class Choices {
 public:
  /// Takes the options of a list or paragraph, if it has those that come next.
  bool read_options(const MarkdownBlock& block);

  /// The key that a ticked option gives, or else an answer such as "Answer: B", in any language. It is given once.
  [[nodiscard]] std::optional<AnswerKey> read_answer(std::string_view text);

 private:
  struct Option {
    std::string text;
    std::uint32_t line = 0;
  };

  [[nodiscard]] std::optional<std::size_t> option_named(std::string_view text) const;

  std::vector<Option> options_;
  bool is_numbered_ = false;
  std::optional<std::size_t> ticked_;
};

}  // namespace tickwise
