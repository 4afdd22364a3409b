#include "sim/core/outcome.hpp"

#include <algorithm>

namespace tickwise {

std::string_view to_string(End end) {
  switch (end) {
    case End::idle: return "idle";
    case End::exit: return "exit";
    case End::error: return "error";
    case End::until: return "until";
    case End::starved: return "starved";
    case End::limit: return "limit";
  }
  return {};
}

void Outcome::clear() {
  output.clear();
  diagnostics.clear();
  end = End::idle;
  exit_code = 0;
  time = {};
  errors.clear();
  starvation.reset();
  limit.clear();
  waits_for.clear();
  observation.reset();
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace tickwise
