#include "sim/script/engine/sites.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "sim/core/program.hpp"
#include "sim/script/engine/own_properties.hpp"
#include "sim/script/engine/parts.hpp"

namespace tickwise {
namespace {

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

/// Takes from the end of the text a name, or with `more` a path of names. Only ASCII, so that a byte is a column.
std::string_view take_last_name(std::string_view& text, std::string_view more = "") {
  const auto is_of_name = [&](char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$' ||
           more.find(byte) != std::string_view::npos;
  };
  while (text.ends_with(' ')) text.remove_suffix(1);
  const auto size = static_cast<std::size_t>(std::find_if_not(text.rbegin(), text.rend(), is_of_name) - text.rbegin());
  const std::string_view name = text.substr(text.size() - size);
  text.remove_suffix(size);
  return name;
}

}  // namespace

void Sites::visit_frames(std::function<bool(const TwFrame&)> visit) const {
  const auto pass_on = [](void* visitor, const TwFrame* frame) {
    return (*static_cast<decltype(visit)*>(visitor))(*frame);
  };
  tw_visit_frames(parts_.context, pass_on, &visit);
}

std::size_t Sites::prefix_before(const Site& site) const {
  const auto prefix = site.line == 1 ? prefixes_.find(site.file) : prefixes_.end();
  return prefix == prefixes_.end() ? 0 : prefix->second;
}

Site Sites::site_of(Site compiled) const {
  if (compiled.file.starts_with("node:") || compiled.file.starts_with('<')) return {};
  const std::size_t prefix = prefix_before(compiled);
  compiled.column = compiled.column > prefix ? compiled.column - prefix : 1;
  return compiled;
}

Site Sites::site_of(const TwFrame& frame) const {
  if (frame.file == JS_ATOM_NULL) return {};
  const Value file = Value::adopt(parts_.context, JS_AtomToString(parts_.context, frame.file));
  return site_of(
      Site{file.as<std::string>(), static_cast<std::uint32_t>(frame.line), static_cast<std::uint32_t>(frame.column)});
}

std::pair<std::string_view, std::string_view> Sites::code_around(const Site& site) const {
  for (auto [entry, end] = texts_.equal_range(site.file); entry != end; ++entry) {
    std::string_view text = entry->second;
    for (std::uint32_t number = 1; number < site.line; ++number) take_line(text);
    const std::string_view rest = text;
    const std::string_view line = take_line(text);
    const std::size_t offset = offset_of_column(line, site.column + prefix_before(site));
    if (offset < line.size() && line[offset] != ' ') return {line.substr(0, offset), rest.substr(offset)};
  }
  return {};
}

Site Sites::in_stack(Site site) const {
  const auto [before, after] = code_around(site);
  if (after.starts_with('.') || after.starts_with("?.")) site.column += after.starts_with('.') ? 1U : 2U;
  if (!after.starts_with('(')) return site;
  std::string_view rest = before;
  if (take_last_name(rest, ".").empty()) return site;
  if (take_last_name(rest) != "new") take_last_name(rest = before);
  site.column -= static_cast<std::uint32_t>(before.size() - rest.size());
  return site;
}

std::vector<CodeRef> Sites::frames(std::size_t most) const {
  const Unmetered unmetered{parts_.context};
  std::vector<CodeRef> frames;
  visit_frames([&](const TwFrame& frame) {
    if (Site site = site_of(frame); site.known()) {
      frames.push_back({name_of(Value::share(parts_.context, frame.function)), std::move(site)});
    }
    return frames.size() < most;
  });
  return frames;
}

CodeRef Sites::describe(const TwFrame& frame) const {
  const Unmetered unmetered{parts_.context};
  CodeRef code{name_of(Value::share(parts_.context, frame.function)), site_of(frame)};
  if (code.site.known()) code.site.file = parts_.root.name_of(code.site.file);
  return code;
}

void Sites::add_roles(std::vector<CodeRef>& stack) const {
  const Unmetered unmetered{parts_.context};
  std::size_t passed = 0;
  CodeRef* callee = nullptr;
  visit_frames([&](const TwFrame& frame) {
    const CodeRef caller = describe(frame);
    if (caller.site.known()) {
      if (passed == stack.size()) return false;
      callee = &stack[passed++];
      return true;
    }
    if (callee == nullptr || caller.name == "apply" || caller.name == "call" || caller.name == "onceWrapper")
      return true;
    std::string role = caller.name == "Promise" ? std::string{executor_role} : "";
    if (caller.name == "emit" && frame.arguments != nullptr && JS_IsString(frame.arguments[0]))
      role = "'" + Value::share(parts_.context, frame.arguments[0]).as<std::string>() + std::string{listener_role};
    if (!role.empty()) callee->name = callee->name.empty() ? role : role + ' ' + callee->name;
    callee = nullptr;
    return true;
  });
}

std::vector<CodeRef> Sites::stack() const {
  std::vector<CodeRef> stack = frames(most_traced_frames);
  if (parts_.engine.run().traces_details()) add_roles(stack);
  for (CodeRef& frame : stack) frame.site.file = parts_.root.name_of(frame.site.file);
  return stack;
}

}  // namespace tickwise
