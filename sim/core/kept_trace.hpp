#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/trace.hpp"

namespace tickwise {

/// The events of a run, of which there may be millions. Events share the texts and the outer frames that
/// they have in common with recent ones.
class Trace {
 public:
  /// A function and a place in it, and with its callers a call stack.
  struct Frame {
    const std::string* name;
    const std::string* file;
    std::uint32_t line;
    std::uint32_t column;
    const Frame* caller;

    [[nodiscard]] Site site() const { return {*file, line, column}; }
    [[nodiscard]] CodeRef code() const { return {*name, site()}; }
  };

  /// A TraceEvent whose parts the trace holds. Only `rule` and `stack` may be null.
  struct Event {
    TraceEvent::Kind kind;
    Queue queue;
    JobId job;
    Duration time;
    std::optional<Duration> due;
    const Rule* rule;
    const std::string* text;
    const Frame* code;
    const Frame* place;  ///< The event's site.
    const Frame* stack;
    PromiseId promise;
    PromiseId result;
  };

  void add(const TraceEvent& event);

  [[nodiscard]] std::deque<Event>& events() { return parts_->events; }
  [[nodiscard]] const std::deque<Event>& events() const { return parts_->events; }
  [[nodiscard]] auto begin() const { return events().begin(); }
  [[nodiscard]] auto end() const { return events().end(); }
  [[nodiscard]] std::size_t size() const { return events().size(); }
  [[nodiscard]] bool empty() const { return events().empty(); }
  [[nodiscard]] const Event& operator[](std::size_t index) const { return events()[index]; }

 private:
  struct Parts {
    std::deque<Event> events;
    std::deque<std::string> texts;
    std::deque<Frame> frames;
    std::array<const std::string*, 256> recent_texts{};  ///< By their hash.
    std::vector<const Frame*> last_stack;                ///< The outermost frame first.
  };

  const std::string* keep(const std::string& text);
  const Frame* keep(const CodeRef& code, const Frame* caller);
  const Frame* keep(const std::vector<CodeRef>& stack);

  std::unique_ptr<Parts> parts_ = std::make_unique<Parts>();
};

}  // namespace tickwise
