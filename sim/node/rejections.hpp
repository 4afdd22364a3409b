#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "sim/core/fifo.hpp"
#include "sim/core/fingerprint.hpp"

namespace tickwise {

/// The books on rejected promises that have no handler. Mirrors Node's lib/internal/process/promises.js.
class NodeRejections {
 public:
  /// A rejection that is next to be reported.
  struct Unhandled {
    Callback promise;
    bool handled_in_batch = false;  ///< A listener for an earlier rejection of its batch has handled it.
  };

  void add(Callback promise);
  /// Notes a promise's first handler. True if nothing more will be said of that promise.
  [[nodiscard]] bool handle(Callback promise);

  [[nodiscard]] bool empty() const { return unreported_.empty() && handled_late_.empty(); }
  /// The next promise that got a handler after it was reported.
  [[nodiscard]] std::optional<Callback> take_handled_late();
  /// Makes a batch of all that is unreported. Later rejections wait for the next batch.
  void start_batch() { batch_end_ = serial_; }
  [[nodiscard]] std::optional<Unhandled> take_from_batch();

  void clear();
  void fingerprint(Fingerprint& print) const;

 private:
  using Serial = std::uint64_t;

  std::map<Serial, Unhandled> unreported_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, Serial> serials_;  ///< Of the promises in `unreported_`.
  Fifo<Callback> handled_late_;
  Serial serial_ = 0;
  Serial batch_end_ = 0;
};

}  // namespace tickwise
