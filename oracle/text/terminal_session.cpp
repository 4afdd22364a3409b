#include "oracle/text/terminal_session.hpp"

#include <optional>

#include "oracle/text/lines.hpp"
#include "oracle/text/words.hpp"

namespace tickwise {
namespace {

/// The command on a line with a prompt.
std::optional<std::string_view> command_on(std::string_view line) {
  line = without_blanks(line);
  const std::size_t node = line.find("node ");
  if (node != std::string_view::npos) {
    const std::string_view prompt = without_blanks(line.substr(0, node));
    const bool is_prompt =
        prompt.empty() ? has_part(line, "js")
                       : has_part("$%>#", prompt.substr(prompt.size() - 1)) || mark_size(prompt, {"➜", "❯", "λ"}) != 0;
    if (is_prompt) return line.substr(node);
  }
  return line.starts_with("$ ") || line == "$" ? std::optional{line.substr(1)} : std::nullopt;
}

}  // namespace

std::vector<CommandOutput> read_terminal_session(std::string_view text) {
  std::vector<CommandOutput> outputs(1);
  std::size_t number = 0;
  for (const std::string_view line : LinesOf{text}) {
    if (const std::optional<std::string_view> command = command_on(line)) {
      outputs.push_back({{}, number, command->starts_with("node ") && std::ranges::count(*command, ' ') == 1});
    } else {
      outputs.back().text.append(line) += '\n';
    }
    ++number;
  }
  std::erase_if(outputs, [](const CommandOutput& output) { return without_blanks(output.text).empty(); });
  return outputs;
}

}  // namespace tickwise
