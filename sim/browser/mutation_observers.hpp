#pragma once

#include <vector>

#include "sim/browser/browser_loop.hpp"

namespace tickwise::browser {

/// When MutationObservers are called: DOM 4.3.
class MutationObservers {
 public:
  explicit MutationObservers(Page& page) : page_(page) {}

  WebId add(Callback callback);
  void record(WebId id);
  void drop_records(WebId id) { observers_.at(id - 1).has_records = false; }
  void notify();

  void fingerprint(Fingerprint& print) const;

 private:
  struct Observer {
    Callback callback;
    bool has_records = false;
    bool pending = false;
  };

  Page& page_;
  std::vector<Observer> observers_;
  std::vector<WebId> pending_;  ///< In the order of their first records. The microtask is queued if there are any.
  std::vector<WebId> notified_;
};

}  // namespace tickwise::browser
