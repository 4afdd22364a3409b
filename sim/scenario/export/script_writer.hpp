#pragma once

#include <string>
#include <string_view>

#include "sim/scenario/code.hpp"
#include "sim/scenario/export/identifiers.hpp"

namespace tickwise::scenario {

/// `text` as a JavaScript string that is also safe in a comment and inside a script element.
[[nodiscard]] std::string script_quoted(std::string_view text);

/// Writes compiled steps as JavaScript statements.
class ScriptWriter {
 public:
  ScriptWriter(const Code& code, const Identifiers& names, Host host) : code_(code), names_(names), host_(host) {}

  /// The named functions and listeners, and then `main`.
  [[nodiscard]] std::string write();

 private:
  void write_function(Index function);
  void write_statements(Index body);
  void write_block(Index body, std::string_view first_line = {});
  void write_statement(Index index);
  bool write_control(const Step& step);
  void write_expression(Index index);
  void write_operand(Index index);
  void write_callback(Index body);
  void write_ignored_callback(Index body);
  void write_listener(Index index);

  /// Writes a pattern in which `$` and a letter stand for a part of the step.
  void expand(std::string_view pattern, Index index);
  void expand_part(char part, Index index);
  [[nodiscard]] std::string pattern_of(const Step& step) const;
  [[nodiscard]] std::string listening_pattern(const Step& listener, bool adds) const;
  [[nodiscard]] std::string clearing_pattern(const Step& step) const;
  [[nodiscard]] std::string amount_of(const Step& step) const;
  [[nodiscard]] std::string line_of(const Step& step) const;
  void new_line();

  const Code& code_;
  const Identifiers& names_;
  Host host_;
  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace tickwise::scenario
