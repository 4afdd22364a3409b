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

void Omissions::include(const Omissions& other) {
  skipped_tests = std::max(skipped_tests, other.skipped_tests);
  unset_variables.insert(other.unset_variables.begin(), other.unset_variables.end());
}

void Outcome::clear() {
  output.clear();
  diagnostics.clear();
  end = End::idle;
  exit_code = pending_exit_code = 0;
  time = {};
  errors.clear();
  starvation.reset();
  limit.clear();
  repeats.clear();
  waits_for.clear();
  observation.reset();
  omissions.skipped_tests = 0;
  omissions.unset_variables.clear();
  tests.clear();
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
