#pragma once

#include <string_view>

namespace tickwise {

/// The kinds of id that a program may see. The others need not keep a search's paths apart, so a poll can come back to
/// the same state.
struct SeenIds {
  bool timers = true;
  bool idle_callbacks = true;
};

/// A script cannot see a kind of id if it drops each one where it is made, as in `setTimeout(poll);`, and cancels none.
/// The answer errs on the side of "it may see them".
[[nodiscard]] SeenIds ids_seen_by(std::string_view script);

}  // namespace tickwise
