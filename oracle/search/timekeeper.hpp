#pragma once

#include "oracle/search/budget.hpp"
#include "sim/core/run.hpp"

namespace tickwise {

/// Abandons a long run when time is up, by throwing Abandoned.
class Timekeeper : public Watcher {
 public:
  struct Abandoned {};

  explicit Timekeeper(const Budget& budget) : budget_(budget) {}

  void printed(std::string_view /*output*/) override {}
  void pulse(const Outcome& /*so_far*/) override { working(true); }
  void working(bool in_new_callback) override {
    if (budget_.abandons_run(in_new_callback)) throw Abandoned{};
  }

 private:
  const Budget& budget_;
};

}  // namespace tickwise
