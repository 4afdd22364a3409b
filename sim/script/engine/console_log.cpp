#include "sim/script/engine/console_log.hpp"

#include <optional>
#include <string>

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// Whether the console shows a value as the language's own text of it. It does not for -0.
bool shows_as_its_text(const Value& value) {
  if (JS_VALUE_GET_TAG(value.raw()) == JS_TAG_FLOAT64) return value.as<double>() != 0;
  return value.is_string() || value.is_number() || value.is_nullish() || JS_IsBool(value.raw()) != 0;
}

std::optional<std::string> plain_line(const Arguments& call) {
  std::string line;
  for (std::size_t index = 0; index < call.values.size(); ++index) {
    const Value value = call[index];
    const bool has_specifier = index == 1 && line.find('%') != std::string::npos;
    if (has_specifier || !shows_as_its_text(value)) return std::nullopt;
    if (index != 0) line += ' ';
    line += value.as<std::string>();
  }
  return line += '\n';
}

}  // namespace

void console_log(EngineParts& parts, const Arguments& call) {
  static const std::size_t console = *Builtins::find("shared/console");
  static const std::size_t methods = *Builtins::find("shared/console_methods");
  static const std::size_t streams = *Builtins::find("node/internal/standard_streams");
  const auto state_has = [&](const char* key) {
    return parts.builtins.exports_of(console).get("state").get(key).as<bool>();
  };
  // Only those methods can indent, and only those streams can divert the text.
  const bool is_plain = !(parts.builtins.has_loaded(methods) && state_has("indent")) &&
                        !(parts.builtins.has_loaded(streams) && state_has("divert"));
  if (const std::optional<std::string> line = is_plain ? plain_line(call) : std::nullopt) {
    parts.embedder.print(*line, false);
  } else {
    parts.builtins.exports_of(console).get("write")(call.array_from(0));
  }
}

}  // namespace tickwise
