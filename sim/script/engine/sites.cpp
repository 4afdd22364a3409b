#include "sim/script/engine/sites.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

#include "sim/core/program.hpp"
#include "sim/script/engine/own_properties.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// Cuts ":NUMBER" off the end of `text`. Gives 0 if it is not there.
std::uint32_t take_last_number(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  std::uint32_t number = 0;
  if (colon == std::string_view::npos) return 0;
  std::from_chars(text.data() + colon + 1, text.data() + text.size(), number);
  text = text.substr(0, colon);
  return number;
}

bool is_in_the_program(const Site& site) {
  return site.known() && !site.file.starts_with("node:") && !site.file.starts_with('<');
}

// A frame reads "    at NAME (FILE:LINE:COLUMN)" or "    at FILE:LINE:COLUMN". Built-in JavaScript is compiled
// without places, so its frames read "    at NAME".
CodeRef parse_frame(std::string_view line) {
  constexpr std::string_view lead = "    at ";
  if (!line.starts_with(lead)) return {};
  line.remove_prefix(lead.size());
  std::string_view name;
  if (const std::size_t open = line.find(" ("); line.ends_with(')') && open != std::string_view::npos) {
    name = line.substr(0, open);
    line = line.substr(open + 2, line.size() - open - 3);
  }
  const std::uint32_t column = take_last_number(line);
  const std::uint32_t number = take_last_number(line);
  return {std::string{name.starts_with('<') ? std::string_view{} : name}, {std::string{line}, number, column}};
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// The engine counts columns in characters.
std::size_t offset_of_column(std::string_view line, std::uint32_t column) {
  const auto is_at_column = [&](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80 && --column == 0;
  };
  return static_cast<std::size_t>(std::ranges::find_if(line, is_at_column) - line.begin());
}

}  // namespace

void Sites::attach() { error_class_ = parts_.engine.global().get("Error").release(); }

Value Sites::error_class() const { return Value::share(parts_.context, error_class_); }

Site Sites::without_prefix(Site site) const {
  const auto prefix = site.line == 1 ? prefixes_.find(site.file) : prefixes_.end();
  if (prefix != prefixes_.end()) site.column = site.column > prefix->second ? site.column - prefix->second : 1;
  return site;
}

CodeRef Sites::describe(const Value& function) {
  if (!function.is_object() || !function.is_function()) return {};
  const Unmetered unmetered{parts_.internals};
  CodeRef code{own_text(function, "name")};
  try {
    const Value file = function.get("fileName");
    if (!file.is_string()) return code;
    const Site site{file.as<std::string>(), function.get("lineNumber").as<std::uint32_t>(),
                    function.get("columnNumber").as<std::uint32_t>()};
    if (is_in_the_program(site)) return for_user({{code.name, without_prefix(site)}}).front();
  } catch (const ScriptThrew&) {
    JS_FreeValue(parts_.context, JS_GetException(parts_.context));  // A proxy refused, or the stack is full.
  }
  return code;
}

std::pair<std::string_view, std::string_view> Sites::code_around(std::string_view frames) const {
  std::string_view frame = take_line(frames);
  while (frame.ends_with(" (native)")) frame = take_line(frames);
  const Site site = parse_frame(frame).site;
  for (auto [entry, end] = texts_.equal_range(site.file); entry != end; ++entry) {
    std::string_view text = entry->second;
    for (std::uint32_t number = 1; number < site.line; ++number) take_line(text);
    const std::string_view line = take_line(text);
    const std::size_t offset = offset_of_column(line, site.column);
    if (offset < line.size() && line[offset] != ' ') return {line.substr(0, offset), line.substr(offset)};
  }
  return {};
}

std::vector<CodeRef> Sites::parse_frames(std::string_view text, std::size_t most) const {
  std::vector<CodeRef> frames;
  while (!text.empty() && frames.size() < most) {
    CodeRef frame = parse_frame(take_line(text));
    if (is_in_the_program(frame.site)) frames.push_back({std::move(frame.name), without_prefix(std::move(frame.site))});
  }
  return frames;
}

// Its stack has been through `parse_frames` once, and so has no prefixes.
std::vector<CodeRef> Sites::stack_of(const Value& error) const {
  const std::string text = parts_.errors.stack_of(error);
  std::vector<CodeRef> frames;
  for (const std::string_view line : split_lines(text)) {
    if (CodeRef frame = parse_frame(line); is_in_the_program(frame.site)) frames.push_back(std::move(frame));
  }
  return for_user(std::move(frames));
}

std::string Sites::frames_text() {
  const Unmetered unmetered{parts_.internals};
  JSContext* context = parts_.context;
  probing_ = true;
  const JSValue error = JS_CallConstructor(context, error_class_, 0, nullptr);
  probing_ = false;
  // On a full stack that throws an error, which has the same frames.
  return own_text(Value::adopt(context, JS_IsException(error) != 0 ? JS_GetException(context) : error), "stack");
}

// The engine writes out every frame that it sees, of which a recursion has thousands. Some are not the program's.
std::vector<CodeRef> Sites::stack() {
  std::vector<CodeRef> frames;
  const auto look = [&] { frames = parse_frames(frames_text(), most_traced_frames); };
  std::size_t depth = 2 * most_traced_frames;
  while (parts_.internals.with_innermost_frames(depth, look) && frames.size() < most_traced_frames) depth *= 4;
  return for_user(std::move(frames));
}

std::vector<CodeRef> Sites::stack_of_awaiter(const JobEntry& job) {
  const Unmetered unmetered{parts_.internals};
  std::vector<CodeRef> frames;
  parts_.internals.inside_awaiter(job, [&] { frames = stack(); });
  return frames;
}

std::vector<CodeRef> Sites::for_user(std::vector<CodeRef> frames) const {
  for (CodeRef& frame : frames) frame.site.file = parts_.root.name_of(frame.site.file);
  return frames;
}

}  // namespace tickwise
