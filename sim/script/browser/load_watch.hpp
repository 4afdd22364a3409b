#pragma once

#include <string_view>

#include "sim/script/engine/engine.hpp"
#include "sim/script/script_input.hpp"

namespace tickwise {

/// Whether a page can tell how far it has loaded. If it cannot, the loop asks fewer questions, and has the same orders.
///
/// The loop needs the answer before the page looks. So it is on from the start for a page with markup, and for a script
/// that has a word of loading anywhere, which stored seeds and schedules depend on. Any other script turns it on by
/// looking, and is refused if the loop has already acted.
class LoadWatch {
 public:
  LoadWatch(Engine& engine, const ScriptInput& input);

  /// The page has added a listener.
  void note_listener(std::string_view type);
  void note_look();

  /// For a loop that will act on the answer.
  [[nodiscard]] bool is_on();

 private:
  Engine& engine_;
  bool is_on_ = false;
  bool is_relied_on_ = false;
};

}  // namespace tickwise
