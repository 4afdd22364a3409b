#pragma once

#include <vector>

#include "sim/browser/task_queues.hpp"
#include "sim/core/fifo.hpp"

namespace tickwise::browser {

/// Messages for the window and for ports, until they are queued as tasks.
class Messages {
 public:
  explicit Messages(Page& page) : page_(page) {}

  void post_to_window(Callback deliver, Entry entry);
  void broadcast(Callback steps);
  void page_loaded();

  WebId open_port();
  void start_port(WebId id);
  void close_port(WebId id);
  void post_to_port(WebId id, Callback deliver, Entry entry);
  void run(const Task& task);

  void fingerprint(Fingerprint& print) const;

 private:
  enum class State : std::uint8_t { paused, started, closed };

  struct Port {
    Lane lane{};
    State state = State::paused;
    std::uint32_t queued = 0;
    Fifo<Task> backlog;
  };

  void queue_backlog(WebId id, bool all);

  Page& page_;
  Fifo<Task> held_;  ///< Messages for the window that wait for the load event.
  std::optional<Instant> last_broadcast_;
  std::vector<Port> ports_;
};

}  // namespace tickwise::browser
