#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "oracle/system/files.hpp"

namespace tickwise::campaign {

/// The scenarios of a file in which a blank line follows each.
[[nodiscard]] inline std::vector<std::string> step_rules(const std::filesystem::path& file) {
  const std::string text = read_file(file);
  std::vector<std::string> rules;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 2) {
    end = text.find("\n\n", start);
    rules.push_back(text.substr(start, end - start));
  }
  return rules;
}

}  // namespace tickwise::campaign
