#pragma once

#include <deque>
#include <vector>

#include "sim/node/node_loop.hpp"
#include "sim/script/engine/engine.hpp"
#include "sim/script/engine/race_detector.hpp"
#include "sim/script/node/contention.hpp"

namespace tickwise {

/// Node's loop without its clock and its phases: any timer, immediate or pool job that is waiting may be next. So it
/// has all the orders of the real one, and more. It throws NeedsTime at anything else.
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
  /// A callback that is waiting. One in `Queue::microtask` resolves a `Promise.all`.
  struct Step {
    Job job;
    Queue queue = Queue::io;
    StepName name;
    Past past;
    int timers_before = 0;  ///< The timers and immediates in its chain.
  };

  struct State {
    std::deque<Step> free;
    std::vector<Step> contended;
    RaceDetector races;
  };

  void queued(const Job& job, Queue queue, std::string_view api) override;
  void cancelled(const Job& job) override;
  bool defer_join(TwNode count, const Value& resolve, const Value& values);

  [[nodiscard]] bool keeps_alive(const Step& step) const;
  [[nodiscard]] bool is_alive() const;
  [[nodiscard]] std::uint64_t kind_of_call(std::string_view api) const;
  void line_up(bool shares_thread);
  void run_to_exit();
  void run_until_dry();
  void take_free();
  [[nodiscard]] std::vector<std::size_t> persistent_set() const;
  /// False if the loop has run dry.
  bool take_contended();
  void forget_common_past(const Step& next);
  /// `beaten` are the contended steps that it was chosen over.
  void take(Step step, const std::vector<JobId>& beaten, bool is_chosen);
  void call(const Step& step);
  void learn(const std::vector<StepName>& rivals);

  NodeLoop& node_;
  Engine& engine_;
  Contention contention_;
  std::uint64_t choices_of_timers_ = 0;  ///< In all runs.
  State state_;
  bool has_learnt_ = false;  ///< This run goes on only to learn more.
  // Of the step that is running.
  Step running_;
  std::uint64_t kind_of_parent_ = 0;
  std::vector<Step> children_;
  std::vector<Step> cancelled_;
};

}  // namespace tickwise
