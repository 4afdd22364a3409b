#include "sim/script/engine/sites.hpp"

#include <charconv>

#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

/// An own property that is a string, read without running any of the program's code; else empty.
std::string own_text(const Value& object, const char* name) {
  JSContext* context = object.context();
  JSPropertyDescriptor property{};
  const JSAtom atom = JS_NewAtom(context, name);
  const bool found = object.is_object() && JS_GetOwnProperty(context, &property, object.raw(), atom) > 0;
  JS_FreeAtom(context, atom);
  if (!found) return {};
  JS_FreeValue(context, property.getter);
  JS_FreeValue(context, property.setter);
  const Value value = Value::adopt(context, property.value);
  return value.is_string() ? value.as<std::string>() : std::string{};
}

/// Cuts ":NUMBER" off the end of `text`. Gives 0 if it is not there.
std::uint32_t take_last_number(std::string_view& text) {
  const std::size_t colon = text.rfind(':');
  std::uint32_t number = 0;
  if (colon == std::string_view::npos) return 0;
  std::from_chars(text.data() + colon + 1, text.data() + text.size(), number);
  text = text.substr(0, colon);
  return number;
}

}  // namespace

void Sites::attach() { error_class_ = parts_.engine.global().get("Error").release(); }

std::optional<Site> Sites::site_at(std::string_view file, std::uint32_t line, std::uint32_t column) const {
  if (line == 0 || file.starts_with("tickwise:") || file.starts_with("node:") || file.starts_with('<')) return {};
  const auto prefix = prefixes_.find(file);
  if (line == 1 && prefix != prefixes_.end()) column = column > prefix->second ? column - prefix->second : 1;
  return Site{std::string{file}, line, column};
}

CodeRef Sites::describe(const Value& function) {
  if (!function.is_object() || !function.is_function()) return {};
  const Unmetered unmetered{parts_.internals};
  CodeRef code{own_text(function, "name")};
  try {
    const Value file = function.get("fileName");
    if (!file.is_string()) return code;
    const std::optional<Site> site = site_at(file.as<std::string>(), function.get("lineNumber").as<std::uint32_t>(),
                                             function.get("columnNumber").as<std::uint32_t>());
    if (site) return for_user({{code.name, *site}}).front();
  } catch (const ScriptThrew&) {
    JS_FreeValue(parts_.context, JS_GetException(parts_.context));  // A proxy refused, or the stack is full.
  }
  return code;
}

// A frame reads "    at NAME (FILE:LINE:COLUMN)", and the place of a syntax error "    at FILE:LINE:COLUMN".
std::optional<CodeRef> Sites::parse_frame(std::string_view line) const {
  constexpr std::string_view lead = "    at ";
  if (!line.starts_with(lead)) return std::nullopt;
  line.remove_prefix(lead.size());
  std::string_view name;
  if (const std::size_t open = line.find(" ("); line.ends_with(')') && open != std::string_view::npos) {
    name = line.substr(0, open);
    line = line.substr(open + 2, line.size() - open - 3);
  }
  const std::uint32_t column = take_last_number(line);
  const std::uint32_t number = take_last_number(line);
  const std::optional<Site> site = site_at(line, number, column);
  if (!site) return std::nullopt;
  return CodeRef{std::string{name.starts_with('<') ? std::string_view{} : name}, *site};
}

std::vector<CodeRef> Sites::frames_of(const Value& error) {
  const std::string text = own_text(error, "stack");
  std::vector<CodeRef> frames;
  for (const std::string_view line : split_lines(text)) {
    if (std::optional<CodeRef> frame = parse_frame(line)) frames.push_back(std::move(*frame));
  }
  return frames;
}

std::vector<CodeRef> Sites::frames() {
  const Unmetered unmetered{parts_.internals};
  JSContext* context = parts_.context;
  const JSValue error = JS_CallConstructor(context, error_class_, 0, nullptr);
  // On a full stack that throws an error, which has the same frames.
  return frames_of(Value::adopt(context, JS_IsException(error) != 0 ? JS_GetException(context) : error));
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
