#include "sim/script/browser/load_watch.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tickwise {

LoadWatch::LoadWatch(Engine& engine) : engine_(engine) {
  engine.on_reset([this] { has_looked_ = is_relied_on_ = false; });
}

void LoadWatch::judge_by(const Value& script) {
  if (std::exchange(is_judged_, true)) return;
  const auto uses = [&](const char* word) { return tw_may_use_word(engine_.context(), script.raw(), word); };
  is_off_ = std::ranges::none_of(std::array{"load", "Loaded", "readyState", "readystate", "pageshow"}, uses);
}

void LoadWatch::note_listener(std::string_view type) {
  if (type == "load" || type == "DOMContentLoaded" || type == "readystatechange" || type == "pageshow") note_look();
}

void LoadWatch::note_look() {
  if (is_relied_on_ && !is_on()) engine_.unsupported("watching the page load by a name that a callback puts together");
  has_looked_ = true;
}

bool LoadWatch::rely_on() {
  is_relied_on_ = true;
  return is_on();
}

}  // namespace tickwise
