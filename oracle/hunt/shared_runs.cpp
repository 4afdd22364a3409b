#include "oracle/hunt/shared_runs.hpp"

#include <algorithm>
#include <thread>

namespace tickwise {

void SharedRuns::conduct(const std::vector<std::function<void()>>& inquiries) {
  std::vector<std::jthread> threads;
  std::unique_lock lock{mutex_};
  const auto inquire = [this](const std::function<void()>& inquiry) {
    std::exception_ptr error;
    try {
      inquiry();
    } catch (...) {
      error = std::current_exception();
    }
    const std::scoped_lock ending{mutex_};
    if (error) error_ = error;
    --inquiries_;
    changed_.notify_all();
  };
  try {
    for (const auto& inquiry : inquiries) {
      threads.emplace_back(inquire, inquiry);
      ++inquiries_;
    }
    for (;; changed_.notify_all()) {
      changed_.wait(lock, [this] { return error_ || wishes_.size() == inquiries_; });
      if (error_) std::rethrow_exception(error_);
      if (inquiries_ == 0) return;
      grant_some();
    }
  } catch (...) {
    error_ = std::current_exception();
    changed_.notify_all();
    throw;
  }
}

SharedRuns::Result SharedRuns::run(const RunRequest& request, const std::set<ScopeId>& scopes) {
  std::unique_lock lock{mutex_};
  Wish wish{request, scopes};
  wishes_.push_back(&wish);
  changed_.notify_all();
  changed_.wait(lock, [&] { return wish.result || error_; });
  if (wish.result) return wish.result;
  wishes_.remove(&wish);
  std::rethrow_exception(error_);
}

void SharedRuns::grant_some() {
  // Those that cannot share go last, so that the others keep in step.
  const auto sharing = std::ranges::find_if(wishes_, [](const Wish* wish) { return !wish->scopes.empty(); });
  const Wish& first = sharing == wishes_.end() ? *wishes_.front() : **sharing;
  RunRequest request = first.request;
  std::set<ScopeId> taken = first.scopes;
  std::vector<Wish*> granted;
  for (Wish* wish : wishes_) {
    const bool is_same = wish->request.plan == first.request.plan && wish->scopes == first.scopes;
    const bool is_apart = !taken.empty() && !wish->scopes.empty() && wish->request.plan.seed == request.plan.seed &&
                          std::ranges::none_of(wish->scopes, [&](ScopeId scope) { return taken.contains(scope); });
    if (!is_same && !is_apart) continue;
    granted.push_back(wish);
    taken.insert(wish->scopes.begin(), wish->scopes.end());
    request.plan.entries.insert(wish->request.plan.entries.begin(), wish->request.plan.entries.end());
    request.names_delays |= wish->request.names_delays;
  }
  const Result result = std::make_shared<const CommandRun>(runner_(request));
  for (Wish* wish : granted) {
    wish->result = result;
    wishes_.remove(wish);
  }
}

}  // namespace tickwise
