#pragma once

#include <optional>
#include <string_view>

#include "sim/browser/task_queues.hpp"

namespace tickwise::browser {

/// When the headers and the body of a response come.
class Responses {
 public:
  explicit Responses(Page& page) : page_(page) {}

  /// When the network answers a request made now.
  [[nodiscard]] Instant answer_time();

  JobId fetch(Callback respond, Origin origin, std::optional<Duration> latency, Entry entry);
  JobId read_body(Callback deliver, Origin origin, Entry entry);
  void run(const Task& task, const Rule& rule);
  void cancel(JobId job);
  /// Whether any request still waits for its headers.
  [[nodiscard]] bool any_outstanding() const { return outstanding_ != 0; }

  void fingerprint(Fingerprint& print) const { print.add(last_headers_); }

 private:
  /// The time `wait` from now, or none if that is no wait.
  [[nodiscard]] std::optional<Instant> after(const Cost& wait);
  JobId post(Task task, std::string_view api, std::optional<Instant> at);

  Page& page_;
  std::size_t outstanding_ = 0;
  std::optional<Instant> last_headers_;  ///< Every body that a program can read was on its way by then.
};

}  // namespace tickwise::browser
