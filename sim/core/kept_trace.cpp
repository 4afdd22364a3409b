#include "sim/core/kept_trace.hpp"

#include <functional>

namespace tickwise {
namespace {

// Most events lack most parts, and point to these.
const std::string no_text;
constexpr Trace::Frame no_frame{&no_text, &no_text, 0, 0, nullptr};

bool is_frame_of(const Trace::Frame& frame, const CodeRef& code) {
  return frame.line == code.site.line && frame.column == code.site.column && *frame.name == code.name &&
         *frame.file == code.site.file;
}

}  // namespace

const std::string* Trace::keep(const std::string& text) {
  if (text.empty()) return &no_text;
  const std::string*& recent = parts_->recent_texts[std::hash<std::string>{}(text) % parts_->recent_texts.size()];
  if (recent == nullptr || *recent != text) recent = &parts_->texts.emplace_back(text);
  return recent;
}

const Trace::Frame* Trace::keep(const CodeRef& code, const Frame* caller) {
  if (caller == nullptr && is_frame_of(no_frame, code)) return &no_frame;
  return &parts_->frames.emplace_back(
      Frame{keep(code.name), keep(code.site.file), code.site.line, code.site.column, caller});
}

const Trace::Frame* Trace::keep(const std::vector<CodeRef>& stack) {
  std::vector<const Frame*>& last = parts_->last_stack;
  const Frame* frame = nullptr;
  for (std::size_t depth = 0; depth < stack.size(); ++depth) {
    const CodeRef& code = stack[stack.size() - 1 - depth];
    if (depth == last.size() || !is_frame_of(*last[depth], code)) {
      last.resize(depth);
      last.push_back(keep(code, frame));
    }
    frame = last[depth];
  }
  return frame;
}

void Trace::add(const TraceEvent& event) {
  const Frame* const stack = keep(event.stack);
  const bool is_on_top = stack != nullptr && event.site == event.stack.front().site;
  const Frame* const place = is_on_top ? stack : keep({.site = event.site}, nullptr);
  events().push_back({event.kind, event.queue, event.job, event.time, event.due, event.rule, keep(event.text),
                      keep(event.code, nullptr), place, stack, event.promise, event.result});
}

}  // namespace tickwise
