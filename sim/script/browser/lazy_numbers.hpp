// The numbers that a page gets from its loop, and that a search need not settle unless the program acts on them.
#pragma once

#include <map>
#include <optional>

#include "sim/browser/browser_loop.hpp"
#include "sim/script/engine/engine.hpp"

namespace tickwise {

/// The ids of timers and idle callbacks. A search in which the program looks at none can merge paths whose ids differ.
class RequestIds final : public LazySource {
 public:
  explicit RequestIds(Engine& engine)
      : LazySource({.least = 1, .most = INT32_MAX, .is_whole = true}), engine_(engine) {}

  [[nodiscard]] Value value_for(WebId id);

 private:
  [[nodiscard]] double value_of(std::uint32_t id, TwLook look) override;

  Engine& engine_;
};

/// `IdleDeadline.timeRemaining`. Only the loop can tell a reading, and only at the time. So one is observed as soon as
/// the program does anything else, unless it has been dropped or has served only a busy-wait.
class IdleTime final : public LazySource {
 public:
  IdleTime(Engine& engine, BrowserLoop& loop);

  /// An idle callback is about to run.
  void start_callback() {
    end_.reset();
    spare_.reset();
  }

 private:
  [[nodiscard]] Value take_reading(std::string_view api) override;
  [[nodiscard]] double value_of(std::uint32_t id, TwLook look) override;
  void forget(std::uint32_t id) override { readings_.erase(id); }
  [[nodiscard]] bool was_just_read(std::uint32_t id) const override { return id == count_ && !readings_.at(id); }
  void pass_wait(const TwWait& spun) override;
  void note_spin() override { engine_.note_spin(); }

  void observe_all();

  Engine& engine_;
  BrowserLoop& loop_;
  std::map<std::uint32_t, std::optional<double>> readings_;
  std::uint32_t count_ = 0;
  std::optional<double> end_;    ///< On the program's clock, once it has seen that.
  std::optional<double> spare_;  ///< The most that is left, after a busy-wait.
};

}  // namespace tickwise
