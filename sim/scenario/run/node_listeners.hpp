#pragma once

#include <algorithm>
#include <vector>

#include "sim/core/fingerprint.hpp"
#include "sim/scenario/code.hpp"

namespace tickwise::scenario {

/// The `on` steps that are listening to `process` and to ports, oldest first.
class NodeListeners {
 public:
  struct Listener {
    Index step = none;
    Index serial = 0;
  };

  explicit NodeListeners(const Code& code) : code_(code) {}

  void clear() {
    listeners_.clear();
    added_ = 0;
  }

  void add(Index step) { listeners_.push_back({step, ++added_}); }

  [[nodiscard]] std::size_t size() const { return listeners_.size(); }

  /// False if it was gone already.
  bool remove(Listener listener) {
    return std::erase_if(listeners_, [&](const Listener& other) { return other.serial == listener.serial; }) != 0;
  }

  /// The newest listener that `step` added. Its step is `none` if there is none.
  [[nodiscard]] Listener last_of(Index step) const {
    const auto found =
        std::find_if(listeners_.rbegin(), listeners_.rend(), [&](const Listener& other) { return other.step == step; });
    return found == listeners_.rend() ? Listener{} : *found;
  }

  /// The oldest listener for `event` on `target` whose serial is `least` or more.
  [[nodiscard]] Listener first(Index target, Index event, Index least = 0) const {
    const auto found =
        std::find_if(std::ranges::lower_bound(listeners_, least, {}, &Listener::serial), listeners_.end(),
                     [&](const Listener& listener) {
                       return code_.steps[listener.step].operand == target && code_.steps[listener.step].other == event;
                     });
    return found == listeners_.end() ? Listener{} : *found;
  }

  void fingerprint(Fingerprint& print) const {
    print.add(listeners_.size());
    for (const Listener& listener : listeners_) print.add(listener.step);
  }

 private:
  const Code& code_;
  std::vector<Listener> listeners_;
  Index added_ = 0;
};

}  // namespace tickwise::scenario
