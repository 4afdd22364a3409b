#pragma once

#include <string_view>

#include "sim/core/fifo.hpp"
#include "sim/node/node_context.hpp"

namespace tickwise {

class NodeProcess;

/// Names an immediate. Once that has run or been cleared, calls with its id do nothing.
using ImmediateId = JobId;

/// The queue of `setImmediate`, and the check phase that runs it.
class Immediates {
 public:
  Immediates(const NodeContext& context, NodeProcess& process) : context_(context), process_(process) {}

  // For the program.

  ImmediateId set(Callback callback, std::string_view api = "setImmediate");
  void clear(ImmediateId id);
  void set_ref(ImmediateId id, bool ref);
  [[nodiscard]] bool is_waiting(ImmediateId id) const { return find(id) != queue_.size(); }
  /// Adds which immediate `id` names, in a form that does not depend on the path to this state.
  void fingerprint(Fingerprint& print, ImmediateId id) const;

  // For the loop.

  /// Queues the immediate that does nothing, with which Node makes sure of another turn after a handled throw.
  void add_turn();
  void run_check_phase();
  [[nodiscard]] bool keeps_alive() const { return referenced_ != 0; }
  [[nodiscard]] std::size_t referenced() const { return referenced_; }
  [[nodiscard]] std::size_t size() const { return waiting_; }

  // For a loop that has no phases. These take an immediate that is waiting.

  [[nodiscard]] bool is_referenced(ImmediateId id) const { return queue_.begin()[find(id)].state == State::referenced; }
  Job take(ImmediateId id);

  void reset();
  void fingerprint(Fingerprint& print) const;

 private:
  enum class State : std::uint8_t { referenced, unreferenced, turn, cleared };

  struct Entry {
    Job job;  ///< For a `turn`, only the id is set: that of the entry before it, which keeps the queue sorted.
    State state = State::referenced;
  };

  /// The index of a waiting immediate, or the size of the queue.
  [[nodiscard]] std::size_t find(ImmediateId id) const;
  void push(const Entry& entry);
  void set_state(Entry& entry, State state);
  /// Whether the running batch has another entry, which is then at the front.
  bool batch_continues();
  void run_batch();
  Completion run_front(const Rule& rule);

  NodeContext context_;
  NodeProcess& process_;
  Fifo<Entry> queue_;
  std::size_t batch_ = 0;  ///< How many entries at the front belong to the running batch.
  std::size_t waiting_ = 0;
  std::size_t referenced_ = 0;
};

}  // namespace tickwise
