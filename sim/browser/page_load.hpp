#pragma once

#include <cstdint>
#include <vector>

#include "sim/browser/profile.hpp"
#include "sim/browser/task_queues.hpp"
#include "sim/core/fifo.hpp"

namespace tickwise::browser {

/// Scripts, and the steps from the first of them to the load event: HTML 4.12.1 and 13.2.7, "the end".
class PageLoad {
 public:
  explicit PageLoad(Page& page) : page_(page) {}

  [[nodiscard]] ReadyState ready_state() const;
  [[nodiscard]] bool is_running_script() const { return is_running_script_; }
  [[nodiscard]] bool is_done() const { return stage_ == Stage::done; }

  /// Parses and runs scripts until the parser has to wait or yields.
  void resume();
  void load_script(const PageScript& script);
  void script_step(WebId id);
  void script_ready(WebId id);
  void content_loaded();
  void complete();

  void fingerprint(Fingerprint& print) const;

 private:
  enum class Stage : std::uint8_t {
    parsing,
    deferred_scripts,
    before_content_loaded,
    async_scripts,
    before_complete,
    completing,
    done,
  };

  struct Script {
    PageScript element;
    Job job;
    bool ready = false;
    bool delays_load = true;  ///< If it is async, or no script.
    int steps_left = 0;
  };

  [[nodiscard]] bool loads(Loading way) const;
  WebId add(const PageScript& element);
  [[nodiscard]] Task task_for(WebId id, Task::Kind kind);
  void fetch(WebId id);
  [[nodiscard]] bool is_ready_to_defer(Origin origin);
  [[nodiscard]] bool is_preloaded(Origin origin);
  void run_preloaded();
  void await_last_module();
  /// These three return false if the parser cannot go on in this task.
  bool parse();
  bool run_blocking(WebId id);
  bool run_deferred();
  void execute(WebId id);
  [[nodiscard]] bool yields_freely() const;
  [[nodiscard]] bool yields_after_external_script();
  [[nodiscard]] bool yields_after_script();
  bool yield_if(bool yields, Lane lane = Lane::parser);
  void stop_delaying_load(WebId id);
  void queue_complete();

  Page& page_;
  Stage stage_ = Stage::parsing;
  std::vector<Script> scripts_;
  Fifo<WebId> deferred_;
  Fifo<WebId> in_order_;
  std::vector<WebId> preloaded_;  ///< Async scripts that Firefox runs once the parser pauses.
  std::uint32_t async_scripts_ = 0;
  bool is_running_script_ = false;
  bool awaits_deferred_ = false;
  bool has_yielded_ = false;
  bool has_waited_ = false;  ///< The parser has waited for the network, while later scripts were being fetched.
};

}  // namespace tickwise::browser
