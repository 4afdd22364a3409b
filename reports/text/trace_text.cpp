#include "reports/text/trace_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "oracle/search/origins.hpp"
#include "oracle/text/lines.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

using Kind = TraceEvent::Kind;

std::string clock_reading(Duration time) { return fmt::format("{}.{:03}", time.count() / 1000, time.count() % 1000); }

bool has_rows(const Trace::Event& event) {
  switch (event.kind) {
    case Kind::queued: return event.queue != Queue::script && event.queue != Queue::listener;
    case Kind::printed: return !event.text->empty();
    case Kind::finished:
    case Kind::phase: return false;
    default: return true;
  }
}

/// Follows a trace, and gives the columns that come before what happened.
class TraceMargin {
 public:
  void pass(const Trace::Event& event) {
    if (event.kind == Kind::phase) phase_ = *event.text;
    if (event.kind == Kind::started) ++depth_;
    if (event.kind == Kind::finished && depth_ != 0) --depth_;
  }

  /// What happens inside a callback leaves those columns blank, so that the callbacks stand out.
  [[nodiscard]] bool is_blank_for(const Trace::Event& event) const {
    return depth_ != 0 && event.kind != Kind::started;
  }
  [[nodiscard]] static std::string_view queue_of(const Trace::Event& event) {
    return event.kind == Kind::started ? to_string(event.queue) : "";
  }
  [[nodiscard]] std::string_view phase() const { return phase_; }
  [[nodiscard]] std::size_t depth() const { return depth_; }

 private:
  std::string_view phase_;
  std::size_t depth_ = 0;
};

using MarginWidths = std::array<std::size_t, 3>;

constexpr std::array<std::string_view, 4> trace_headings{"ms", "phase", "queue", "what"};

MarginWidths margin_widths(const Trace& trace, std::size_t time_width) {
  TraceMargin margin;
  Duration latest{};
  std::size_t phase_width = trace_headings[1].size();
  std::size_t queue_width = trace_headings[2].size();
  for (const Trace::Event& event : trace) {
    if (has_rows(event) && !margin.is_blank_for(event)) {
      latest = std::max(latest, event.time);
      phase_width = std::max(phase_width, display_width(margin.phase()));
      queue_width = std::max(queue_width, TraceMargin::queue_of(event).size());
    }
    margin.pass(event);
  }
  return {std::max(time_width, clock_reading(latest).size()), phase_width, queue_width};
}

/// Writes events as rows of time, phase, queue and what happened.
class TraceTable {
 public:
  TraceTable(TextOut& out, const Trace& trace, std::string_view file, const Style& style)
      : out_(out),
        trace_(trace),
        file_(file),
        style_(style),
        time_width_(trace.empty() ? 0 : clock_reading(trace.events().back().time).size()),
        widths_(margin_widths(trace, time_width_)) {}

  void write() && {
    write_line(style_.dim(pad_left(trace_headings[0], time_width_)), style_.dim(trace_headings[1]),
               style_.dim(trace_headings[2]), style_.dim(trace_headings[3]));
    for (const Trace::Event& event : trace_) {
      if (event.kind == Kind::queued) note_queued(event);
      if (has_rows(event)) write_rows(event);
      margin_.pass(event);
    }
  }

 private:
  void write_rows(const Trace::Event& event) {
    switch (event.kind) {
      case Kind::queued: return write_row(event, style_.dim(queued_phrase(event)));
      case Kind::cancelled: return write_row(event, style_.dim(fmt::format("cancels #{}", event.job)));
      case Kind::started: return write_row(event, started_phrase(event));
      case Kind::printed:
        for (const std::string_view line : LinesOf{*event.text}) {
          write_row(event, style_.dim("prints ") + style_.bold(in_quotes(line)));
        }
        return;
      case Kind::threw: return write_row(event, style_.bad("uncaught ") + printable(*event.text));
      case Kind::slept:
        return write_row(event, style_.dim("sleeps until " + in_milliseconds(event.due.value_or(Duration{}))));
      case Kind::raced: return write_row(event, style_.warning("race: ") + about_job(event));
      case Kind::painted: return write_row(event, style_.good("paints a frame"));
      default: return write_row(event, style_.dim(about_job(event)));
    }
  }

  void note_queued(const Trace::Event& event) {
    if (queued_.size() <= event.job) queued_.resize(event.job + 1);
    queued_[event.job] = &event;
  }

  [[nodiscard]] const Trace::Event* queuing_of(JobId job) const {
    return job < queued_.size() ? queued_[job] : nullptr;
  }

  [[nodiscard]] static std::string queued_phrase(const Trace::Event& event) {
    std::string text = fmt::format("queues #{} {}", event.job, printable(*event.text));
    if (event.due) text.append(", due at ").append(in_milliseconds(*event.due));
    return text;
  }

  [[nodiscard]] std::string started_phrase(const Trace::Event& event) const {
    const Trace::Event& origin = queuing_of(event.job) == nullptr ? event : *queuing_of(event.job);
    std::string text = fmt::format("#{} {}", event.job, origin.text->empty() ? to_string(event.queue) : *origin.text);
    if (!event.code->name->empty()) text += ' ' + *event.code->name;
    text = style_.accent(printable(text));
    const Trace::Frame* const own = own_frame(origin.stack);
    const Trace::Frame& place = own != nullptr ? *own : origin.place->line != 0 ? *origin.place : *event.code;
    if (place.line != 0) text.append("  ").append(printable(to_string(place.site())));
    return text;
  }

  [[nodiscard]] std::string about_job(const Trace::Event& event) const {
    std::string text = printable(*event.text);
    if (const Trace::Event* const queuing = queuing_of(event.job)) {
      const std::string place = place_phrase(queuing->place->site(), file_);
      text += fmt::format(" (#{} {}{}{})", event.job, printable(*queuing->text), place.empty() ? "" : ", ", place);
    }
    return event.kind == Kind::raced && event.rule != nullptr ? fmt::format("{} [{}]", text, event.rule->name) : text;
  }

  void write_row(const Trace::Event& event, std::string what) {
    what.insert(0, 2 * margin_.depth(), ' ');
    if (margin_.is_blank_for(event)) return write_line({}, {}, {}, what);
    write_line(pad_left(clock_reading(event.time), time_width_), margin_.phase(), TraceMargin::queue_of(event), what);
  }

  void write_line(std::string_view time, std::string_view phase, std::string_view queue, std::string_view what) {
    out_ << table_line(std::array{time, phase, queue, what}, widths_);
  }

  TextOut& out_;
  const Trace& trace_;
  std::string_view file_;
  const Style& style_;
  std::size_t time_width_;
  MarginWidths widths_;
  TraceMargin margin_;
  std::vector<const Trace::Event*> queued_;  ///< By job.
};

}  // namespace

void write_trace_text(TextOut& out, const Trace& trace, std::string_view file, const Style& style) {
  TraceTable{out, trace, file, style}.write();
}

void write_trace_text(TextOut& out, const TracedRun& run, std::string_view file, const Style& style) {
  write_trace_text(out, run.trace, file, style);
  if (!run.truncated) return;
  out << fmt::format("The trace stops after {}; raise --max-trace for more.\n", count_of(run.trace.size(), "event"));
}

}  // namespace tickwise
