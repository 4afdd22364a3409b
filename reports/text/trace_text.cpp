#include "reports/text/trace_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

using Kind = TraceEvent::Kind;

std::string clock_reading(Duration time) { return fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000); }

/// Turns events into rows of time, phase, queue and what happened.
class TraceRows {
 public:
  TraceRows(const Trace& trace, std::string_view file, const Style& style)
      : file_(file), style_(style), time_width_(trace.empty() ? 0 : clock_reading(trace.back().time).size()) {
    rows_.push_back(
        {style.dim(pad_left("ms", time_width_)), style.dim("phase"), style.dim("queue"), style.dim("what")});
    for (const TraceEvent& event : trace) add(event);
  }

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }

 private:
  void add(const TraceEvent& event) {
    switch (event.kind) {
      case Kind::queued: return add_queued(event);
      case Kind::cancelled: return add_row(event, style_.dim(fmt::format("cancels #{}", event.job)));
      case Kind::started: return add_started(event);
      case Kind::finished: depth_ -= std::min<std::size_t>(depth_, 1); return;
      case Kind::printed:
        for (const std::string_view line : split_lines(event.text)) {
          add_row(event, style_.dim("prints ") + style_.bold(in_quotes(line)));
        }
        return;
      case Kind::threw: return add_row(event, style_.bad("uncaught ") + printable(event.text));
      case Kind::phase: phase_ = event.text; return;
      case Kind::slept:
        return add_row(event, style_.dim("sleeps until " + in_milliseconds(event.due.value_or(Duration{}))));
      case Kind::raced: return add_row(event, style_.warning("race: ") + about_job(event));
      case Kind::painted: return add_row(event, style_.good("paints a frame"));
      case Kind::noted: return add_row(event, style_.dim(about_job(event)));
    }
  }

  void add_queued(const TraceEvent& event) {
    queued_[event.job] = &event;
    if (event.queue == Queue::script || event.queue == Queue::listener) return;
    std::string text = fmt::format("queues #{} {}", event.job, printable(event.text));
    if (event.due) text += ", due at " + in_milliseconds(*event.due);
    add_row(event, style_.dim(text));
  }

  void add_started(const TraceEvent& event) {
    const auto found = queued_.find(event.job);
    const TraceEvent& origin = found == queued_.end() ? event : *found->second;
    std::string text = fmt::format("#{} {}", event.job, origin.text.empty() ? to_string(event.queue) : origin.text);
    if (!event.code.name.empty()) text += ' ' + event.code.name;
    text = style_.accent(printable(text));
    const Site& site = origin.site.known() ? origin.site : event.code.site;
    if (site.known()) text += "  " + printable(to_string(site));
    add_row(event, text, to_string(event.queue));
    ++depth_;
  }

  [[nodiscard]] std::string about_job(const TraceEvent& event) const {
    std::string text = printable(event.text);
    if (const auto found = queued_.find(event.job); found != queued_.end()) {
      const std::string place = place_phrase(found->second->site, file_);
      text += fmt::format(" (#{} {}{}{})", event.job, printable(found->second->text), place.empty() ? "" : ", ", place);
    }
    return event.kind == Kind::raced && event.rule != nullptr ? fmt::format("{} [{}]", text, event.rule->name) : text;
  }

  /// What happens inside a callback leaves the columns before it blank, so that the callbacks stand out.
  void add_row(const TraceEvent& event, std::string_view what, std::string_view queue = {}) {
    const bool inside = depth_ != 0 && queue.empty();
    rows_.push_back({inside ? "" : pad_left(clock_reading(event.time), time_width_), inside ? "" : std::string{phase_},
                     std::string{queue}, std::string(2 * depth_, ' ').append(what)});
  }

  std::string_view file_;
  const Style& style_;
  std::size_t time_width_;
  std::vector<Row> rows_;
  std::unordered_map<JobId, const TraceEvent*> queued_;
  std::string_view phase_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string trace_text(const TracedRun& run, std::string_view file, const Style& style) {
  std::string text = table(TraceRows{run.trace, file, style}.rows());
  if (!run.truncated) return text;
  return text +
         fmt::format("The trace stops after {}; raise --max-trace for more.\n", count_of(run.trace.size(), "event"));
}

}  // namespace tickwise
