#pragma once

#include <span>
#include <vector>

#include "sim/node/node_loop.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/engine/race_detector.hpp"
#include "sim/script/node/contention.hpp"
#include "sim/script/node/dormant_timers.hpp"
#include "sim/script/node/visits.hpp"
#include "sim/script/node/waiting_steps.hpp"

namespace tickwise {

/// Node's loop without its clock and its phases: any callback that is waiting may be next, but for those that are
/// blocked or dormant. So it has all the orders of the real one, and more. It throws NeedsTime at what it cannot
/// follow.
///
/// It supposes that a step races with no other, and then takes it with no choice. Once a race shows that to be wrong,
/// the two are rivals, and the run ends by throwing StartOver. A step that has rivals waits until there is no other
/// sort, and the timeline chooses among them: they are a persistent set. docs/search.md says why no order is lost.
class UntimedLoop final : public Loop, private JobFollower {
 public:
  UntimedLoop(NodeLoop& node, Engine& engine);

  void run() override;
  void resume() override;
  [[nodiscard]] std::vector<std::string> waiting() const override { return node_.waiting(); }
  void fingerprint(Fingerprint& print) const override;

 private:
  struct State : WaitingSteps {
    DormantTimers dormant;
    RaceDetector races;
    std::vector<Digest> path;  ///< The states with a choice that have led here.
  };

  void queued(const Job& job, Queue queue, std::string_view api) override;
  void cancelled(const Job& job) override;
  bool defer_join(TwNode count, const Value& resolve, const Value& values);

  [[nodiscard]] bool keeps_alive(const Step& step) const { return tickwise::keeps_alive(node_, step); }
  [[nodiscard]] bool is_alive() const;
  [[nodiscard]] std::uint64_t kind_of_call(std::string_view api) const;
  void line_up(bool shares_thread);
  void wake(std::vector<Step> timers, const Past& past);
  void run_to_exit();
  void run_until_dry();
  [[nodiscard]] bool must_wait(const Step& step) const;
  void take_free();
  [[nodiscard]] std::vector<std::size_t> persistent_set() const;
  /// Throws Searched if the runs from here have been.
  void visit();
  /// False if the loop has run dry.
  bool take_contended();
  void take_chosen(std::span<const std::size_t> places, std::size_t choice);
  /// Waits for the first of the dormant timers.
  void sleep();
  void forget_common_past(const Step& next);
  /// `beaten` are the contended steps that it was chosen over.
  void take(Step step, const std::vector<JobId>& beaten, bool is_chosen);
  /// Of the step that is running.
  [[nodiscard]] Duration most_work() const { return engine_.run().timeline().unread().most; }
  [[nodiscard]] bool stutters(const Footprint& footprint, Duration work) const;
  [[noreturn]] void skip_stutter() const;
  void pass_time(Duration work, bool is_awaited);
  [[nodiscard]] bool has_learnt() const { return learns_until_ != 0; }
  void go_on_learning();
  void learn(const std::vector<StepName>& rivals);

  NodeLoop& node_;
  Engine& engine_;
  Contention contention_;
  Horizon horizon_;
  std::uint64_t choices_of_timers_ = 0;  ///< In all runs.
  Visits visits_;
  State state_;
  std::vector<Mark> marks_;  ///< Of the last digest of the heap.
  bool is_resuming_ = false;
  std::size_t learns_until_ = 0;  ///< Unless it is 0, this run goes on only to learn more, up to so many steps.
  // Of the step that is running.
  Step running_;
  std::uint64_t kind_of_parent_ = 0;
  std::vector<Step> children_;
  std::vector<Step> cancelled_;
};

}  // namespace tickwise
