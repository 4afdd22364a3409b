#include "oracle/input/lone_text.hpp"

#include <algorithm>
#include <utility>

#include "oracle/input/load.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"

namespace tickwise {

InputKind input_kind_of_text(std::string_view text) {
  const auto skip = [&text](std::size_t count) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n", count), text.size()));
  };
  skip(0);
  // A script may start with "<!--" too.
  for (std::size_t end = 0; text.starts_with("<!--") && (end = text.find("-->")) != std::string_view::npos;)
    skip(end + 3);
  if (text.starts_with('<') && !text.starts_with("<!--")) return InputKind::html;
  if (!text.starts_with('{')) return InputKind::js;
  skip(1);
  if (!text.starts_with('"')) return InputKind::js;
  skip(text.find('"', 1) + 1);
  return text.starts_with(':') ? InputKind::json : InputKind::js;
}

std::unique_ptr<Source> lone_source(const std::string& file, std::string text, InputKind kind,
                                    const Environment& environment) {
  if (kind == InputKind::json) return read_scenario(file, std::move(text));
  return read_script(
      {.name = file, .text = std::move(text), .kind = script_kind_of(kind), .path = file, .environment = environment});
}

}  // namespace tickwise
