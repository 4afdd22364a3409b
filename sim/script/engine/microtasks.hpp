#pragma once

#include <string_view>

#include "sim/core/fifo.hpp"
#include "sim/core/program.hpp"
#include "sim/core/slots.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Runs the engine's job queue, and tells the Run of each job in it.
class Microtasks {
 public:
  explicit Microtasks(EngineParts& parts) : parts_(parts) {}

  void reset();
  void queue(const Value& function, std::string_view api);
  void note_queued(const TwJob* job);
  Completion run();

  [[nodiscard]] static bool owns(Callback callback) { return callback.code == no_slot; }

  /// For a job that has been queued and has not finished.
  [[nodiscard]] CodeRef describe(Callback callback) const;

  /// The `await` whose job is being queued, if there is one: its function has left the stack by then.
  [[nodiscard]] const TwJob* await_being_queued() const { return await_being_queued_; }

 private:
  EngineParts& parts_;
  Fifo<Job> jobs_;
  std::string_view queued_by_;  ///< The API of the last call of `queue`.
  const TwJob* await_being_queued_ = nullptr;
};

}  // namespace tickwise
