#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/fingerprint.hpp"
#include "sim/core/job.hpp"
#include "sim/core/outcome.hpp"
#include "sim/core/site.hpp"

namespace tickwise {

/// How a call into the program came back. After `threw`, the program keeps the error until the next throw.
enum class Completion : std::uint8_t { returned, threw };

/// A trace has this many frames of a call stack at most, or its cost would grow with the square of a recursion's depth.
inline constexpr std::size_t most_traced_frames = 200;

/// The user's code as a loop sees it: a scenario's interpreter, or a JavaScript engine.
///
/// `fingerprint` must tell apart any two states that can behave differently. A digest of the calls made into the
/// program so far, and of the values that it saw, is always enough; one of its data lets more paths merge.
class Program : public Fingerprinted {
 public:
  /// Runs a callback, but not the microtasks that it queues.
  virtual Completion call(Callback callback) = 0;

  /// The loop will not use this handle again. It says so once for each time that it was given one.
  virtual void release(Callback callback) = 0;

  /// Runs microtasks until none is left or one throws, telling the Run as each is queued, begins and finishes.
  /// The queue belongs to the program, as it belongs to the engine in a real runtime.
  virtual Completion run_microtasks() = 0;

  /// The last error thrown.
  [[nodiscard]] virtual Thrown thrown() = 0;

  /// A callback's name and where it is defined. Asked only for traces and reports.
  [[nodiscard]] virtual CodeRef describe(Callback callback) = 0;

  /// The user's call stack, the innermost frame first, up to `most_traced_frames`. Asked only for traces and reports.
  [[nodiscard]] virtual std::vector<CodeRef> stack() = 0;
};

}  // namespace tickwise
