#pragma once

#include <cstdint>

#include "sim/core/program.hpp"

namespace tickwise {

/// An event that the loop emits on `process`.
struct ProcessEvent {
  enum class Kind : std::uint8_t {
    uncaught_exception,   ///< For the last error thrown.
    unhandled_rejection,  ///< For `promise`.
    rejection_handled,    ///< For `promise`.
    before_exit,          ///< With `exit_code`.
    exit,                 ///< With `exit_code`.
  };

  Kind kind = Kind::exit;
  Callback promise;
  int exit_code = 0;
  bool from_promise = false;  ///< An uncaught exception's origin is "unhandledRejection".
};

/// What Node's loop needs of a program, beyond what every loop does.
class NodeProgram : public Program {
 public:
  /// The listeners of `event` as one callback, which the loop calls once and releases. Nothing if there are none.
  [[nodiscard]] virtual std::optional<Callback> listeners(const ProcessEvent& event) = 0;

  /// Makes a rejected promise's reason the last error thrown. With `wrap`, a reason that is no Error becomes
  /// ERR_UNHANDLED_REJECTION.
  virtual void raise(Callback promise, bool wrap) = 0;
};

}  // namespace tickwise
