#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <list>
#include <memory>
#include <mutex>

#include "oracle/hunt/user_command.hpp"

namespace tickwise {

/// Lets several inquiries, each into a test of its own, share runs of the command. So twenty findings take little
/// longer to shrink than one.
class SharedRuns {
 public:
  using Runner = std::function<CommandRun(const RunRequest&)>;
  using Result = std::shared_ptr<const CommandRun>;

  explicit SharedRuns(Runner runner) : runner_(std::move(runner)) {}

  /// Runs each inquiry on a thread of its own, and the command on this one. Throws what the runner throws.
  void conduct(const std::vector<std::function<void()>>& inquiries);

  /// For an inquiry: a run in which `scopes` go by the request's plan. With none, the whole run does.
  [[nodiscard]] Result run(const RunRequest& request, const std::set<ScopeId>& scopes = {});

 private:
  struct Wish {
    const RunRequest& request;
    const std::set<ScopeId>& scopes;
    Result result;
  };

  /// Runs the oldest wish, with each other one that goes with it.
  void grant_some();

  Runner runner_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Wish*> wishes_;
  std::size_t inquiries_ = 0;
  std::exception_ptr error_;
};

}  // namespace tickwise
