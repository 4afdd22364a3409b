#pragma once

#include <string>
#include <vector>

#include "sim/script/quickjs/api.h"

namespace tickwise {

struct EngineParts;

/// Finds what keeps a callback from returning: the innermost frame that is on every stack of it that it is shown, and
/// the loop there that has all the places at which that frame was seen.
class LoopFinder {
 public:
  explicit LoopFinder(EngineParts& parts) : parts_(parts) {}

  void clear() { frames_.clear(); }
  void look();
  /// Ends the stretch early, so only for a run that is lost anyway.
  void look_at_next_poll() const;

  /// As in "the loop at main.js:3:1", or nothing. Call it just after `look`.
  [[nodiscard]] std::string place() const;

 private:
  struct Seen {
    TwFrame frame;  ///< At the least offset.
    int last_offset;
  };

  EngineParts& parts_;
  std::vector<Seen> frames_;  ///< The outermost first.
};

}  // namespace tickwise
