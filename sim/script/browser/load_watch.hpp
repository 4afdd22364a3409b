#pragma once

#include <string_view>

#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// Whether a page can tell how far it has loaded. The loop has to know that before the page looks, so a page that is
/// one script is judged by the names that its compiled code uses. A look that no name foretold is refused if it comes
/// too late.
class LoadWatch {
 public:
  explicit LoadWatch(Engine& engine);

  void judge_by(const Value& script);

  /// The page has added a listener.
  void note_listener(std::string_view type);
  void note_look();

  [[nodiscard]] bool is_on() const { return !is_off_ || has_looked_; }
  /// The same, for a loop that will act on the answer.
  [[nodiscard]] bool rely_on();

 private:
  Engine& engine_;
  bool is_judged_ = false;
  bool is_off_ = false;
  bool has_looked_ = false;
  bool is_relied_on_ = false;
};

}  // namespace tickwise
