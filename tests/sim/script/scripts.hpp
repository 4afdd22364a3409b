#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "sim/core/simulation.hpp"

namespace tickwise::testing {

struct ScriptCase {
  std::string_view rule;
  std::string_view text;
  std::string_view expected;
  std::string_view host = "node";
  friend std::ostream& operator<<(std::ostream& out, const ScriptCase& row) { return out << row.rule; }
};

/// The script "main.js", which sees no other file.
[[nodiscard]] std::unique_ptr<Source> script_of(std::string_view text);

/// What seed 0 prints, as `order_of` writes it, and then any uncaught error, limit or refusal.
[[nodiscard]] std::string told(const Source& source, std::string_view host = "node", const Limits& limits = {});

}  // namespace tickwise::testing
