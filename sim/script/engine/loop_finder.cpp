#include "sim/script/engine/loop_finder.hpp"

#include <algorithm>

#include "sim/script/engine/parts.hpp"

namespace tickwise {

void LoopFinder::look() {
  std::vector<Seen> stack;
  parts_.sites.visit_frames([&](const TwFrame& frame) {
    stack.push_back({frame, frame.offset});
    return true;
  });
  std::ranges::reverse(stack);
  if (frames_.empty()) frames_ = stack;
  const auto are_one_call = [](const Seen& old, const Seen& young) {
    return JS_VALUE_GET_PTR(old.frame.function) == JS_VALUE_GET_PTR(young.frame.function);
  };
  frames_.erase(std::ranges::mismatch(frames_, stack, are_one_call).in1, frames_.end());
  for (std::size_t depth = 0; depth < frames_.size(); ++depth) {
    Seen& seen = frames_[depth];
    const TwFrame& now = stack[depth].frame;
    seen.last_offset = std::max(seen.last_offset, now.offset);
    if (now.offset < seen.frame.offset) seen.frame = now;
    if (seen.frame.offset != seen.last_offset) frames_.resize(depth + 1);  // It has made other calls.
  }
}

void LoopFinder::look_at_next_poll() const { *tw_countdown(parts_.context) = 1; }

std::string LoopFinder::place() const {
  for (std::size_t depth = frames_.size(); depth > 0; --depth) {
    const Seen& seen = frames_[depth - 1];
    TwFrame frame = seen.frame;
    const bool is_loop = tw_find_loop(parts_.context, &frame, seen.last_offset);
    const Site site = parts_.sites.describe(frame).site;
    if (site.known()) return (is_loop ? "the loop at " : "the code at ") + to_string(site);
  }
  return {};
}

}  // namespace tickwise
