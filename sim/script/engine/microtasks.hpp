#pragma once

#include "sim/core/fifo.hpp"
#include "sim/core/program.hpp"
#include "sim/core/slots.hpp"
#include "sim/script/engine/internals.hpp"
#include "sim/script/engine/value.hpp"

namespace tickwise {

struct EngineParts;

/// Runs the engine's job queue, and tells the Run of each job in it.
class Microtasks {
 public:
  explicit Microtasks(EngineParts& parts) : parts_(parts) {}

  void reset();
  void queue(const Value& function, std::string_view api);
  Completion run();

  /// Makes the next job that the running microtask queues a part of that microtask, so that it takes no turn.
  void hurry() { hurrying_ = true; }

  /// Tells the Run of the jobs queued since the last call. The engine gives no notice of them, so this is called
  /// before anything else can be queued or printed.
  void note_new_jobs() {
    if (newest_->next != head_) note_jobs_after_newest();
  }

  [[nodiscard]] static bool owns(Callback callback) { return callback.code == no_slot; }
  /// For a job that has been queued and has not finished.
  [[nodiscard]] CodeRef describe(Callback callback);
  /// The `await` for which a job is being noted, if there is one: its function has left the stack by then.
  [[nodiscard]] const JobEntry* await_being_noted() const { return await_being_noted_; }

 private:
  void note_jobs_after_newest();
  /// Runs the job at the front of the engine's queue. False if it threw.
  bool run_front();
  [[nodiscard]] Callback callback_of(const JobEntry& entry) const;

  EngineParts& parts_;
  JobLink* head_ = nullptr;
  JobLink* newest_ = nullptr;  ///< The last job noted, or the head.
  Fifo<Job> jobs_;
  std::string_view queued_by_ = "queueMicrotask";  ///< The API of the last call of `queue`.
  const JobEntry* await_being_noted_ = nullptr;
  bool hurrying_ = false;
  JobLink* hurried_ = nullptr;  ///< It is out of the engine's queue until it runs.
};

}  // namespace tickwise
