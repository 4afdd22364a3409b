#include "sim/script/engine/console_log.hpp"

#include <string>

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

bool needs_no_formatting(const Arguments& call) {
  for (std::size_t index = 0; index < call.values.size(); ++index) {
    const Value value = call[index];
    if (!value.is_string() && !value.is_number() && !value.is_nullish() && !JS_IsBool(value.raw())) return false;
  }
  return call.values.size() < 2 || !tw_may_include(call.context, call.values[0], '%');
}

std::string plain_line(EngineParts& parts, const Arguments& call) {
  std::string line;
  for (std::size_t index = 0; index < call.values.size(); ++index) {
    if (index != 0) line += ' ';
    line += parts.printed.text_of(call[index], false);
  }
  return line += '\n';
}

}  // namespace

void console_log(EngineParts& parts, const Arguments& call) {
  if (!parts.is_console_diverted && needs_no_formatting(call)) {
    parts.embedder.print(plain_line(parts, call), false);
  } else {
    parts.engine.builtin(parts.embedder.console_module()).get("write")(call.array_from(0));
  }
}

}  // namespace tickwise
