#include "sim/script/browser/load_watch.hpp"

#include <algorithm>
#include <array>

namespace tickwise {

LoadWatch::LoadWatch(Engine& engine, const ScriptInput& input) : engine_(engine) {
  constexpr std::array words{"load", "Loaded", "readyState", "readystate", "pageshow", "import"};
  const auto is_in_text = [&input](const char* word) { return input.text.find(word) != std::string::npos; };
  is_on_ = input.kind == ScriptKind::html || std::ranges::any_of(words, is_in_text);
  engine.on_reset(*this, [this, starts_on = is_on_] {
    is_on_ = starts_on;
    is_relied_on_ = false;
  });
}

void LoadWatch::note_listener(std::string_view type) {
  if (type == "load" || type == "DOMContentLoaded" || type == "readystatechange" || type == "pageshow") note_look();
}

void LoadWatch::note_look() {
  if (is_relied_on_ && !is_on_) engine_.unsupported("watching the page load by a name that a callback puts together");
  is_on_ = true;
}

bool LoadWatch::is_on() {
  is_relied_on_ = true;
  return is_on_;
}

}  // namespace tickwise
