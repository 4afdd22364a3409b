#include "reports/page/run_data.hpp"

#include <algorithm>
#include <utility>

#include "oracle/text/lines.hpp"
#include "reports/teach/names.hpp"
#include "reports/teach/places.hpp"
#include "reports/teach/promise_sentences.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"

namespace tickwise {
namespace {

std::int64_t index_or_none(std::size_t index) { return index == Cast::none ? -1 : static_cast<std::int64_t>(index); }

/// The length of UTF-8 text as a JavaScript string.
std::int64_t utf16_length(std::string_view text) {
  std::int64_t length = 0;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    length += ((byte & 0xC0U) != 0x80 ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
  }
  return length;
}

class RunWriter {
 public:
  RunWriter(JsonWriter& json, PageTables& tables, const Cast& cast) : json_(json), tables_(tables), cast_(cast) {}

  Story write(std::vector<Fork> forks) && {
    json_.key("steps").list(
        [&] { story_ = tell(cast_, std::move(forks), [&](const Story::Step& step) { add_step(step); }); });
    json_.key("jobs").list([&] {
      for (const Cast::Job& job : cast_.jobs) add_job(job);
    });
    json_.key("promises").list([&] {
      for (std::size_t promise = 0; promise < cast_.promises.size(); ++promise) add_promise(promise);
    });
    json_.key("lines").list([&] { cast_.for_each_line([&](const Cast::Line& line) { add_line(line); }); });
    json_.key("parts").list([&] { add_parts(); });
    json_.key("notices").list([&] { add_notices(); });
    return std::move(story_);
  }

 private:
  std::int64_t text(std::string_view words) { return tables_.text(words); }
  [[nodiscard]] std::int64_t step_of(std::size_t event) const { return index_or_none(story_.step_of(event)); }

  std::int64_t stack(const Story::Step& step) {
    if (step.running == Cast::none) return tables_.stacks.place({});
    const Cast::Job& job = cast_.jobs[step.running];
    const std::string own = job_label(job);
    std::string lines{to_string(job.note.queue)};
    for (const Trace::Frame* frame = step.stack; frame != nullptr; frame = frame->caller) {
      const std::string unnamed = frame->caller == nullptr && step.depth == 1 ? own : "anonymous";
      const std::string place = place_name(cast_, frame->site());
      lines += '\n' + printable(frame->name->empty() ? unnamed : *frame->name) + (place.empty() ? "" : " · " + place);
    }
    if (step.stack == nullptr) lines += '\n' + printable(own);
    return tables_.stacks.place(lines);
  }

  void add_step(const Story::Step& step) {
    const auto stations = stations_of(cast_.family);
    const auto station = std::ranges::find(stations, step.station);
    // While a callback runs, the rule that made it next stays in view.
    const Rule* reason = step.rule == nullptr && step.running != Cast::none ? cast_.jobs[step.running].rule : step.rule;
    json_.numbers({step.time.count(), station == stations.end() ? -1 : station - stations.begin(),
                   index_or_none(step.job), step.line, stack(step), text(step.text), text(step.history),
                   tables_.rule(reason)});
  }

  /// A waiting callback is best known by the first line that it will print.
  void add_job(const Cast::Job& job) {
    const JobNote& note = job.note;
    const std::string place = place_name(cast_, callback_site(note));
    std::string label = note.first_line.empty() ? job_label(job) : in_quotes(note.first_line);
    if (label == note.api + " callback") label = "callback";  // The line under it names the API.
    const std::string api = job.role == Cast::Role::link ? "link" : note.api;
    const bool timed = job.due && (note.queue == Queue::timer || note.queue == Queue::input);
    json_.list([&] {
      json_.string(to_string(note.queue));
      json_.number(text(label));
      json_.number(text(api + (place.empty() ? "" : ", " + place)));
      json_.number(timed ? job.due->count() : -1);
      json_.number(step_of(job.is_queued ? job.queued : Cast::none));
      json_.number(step_of(job.left));
    });
  }

  /// A promise is in view until the last of those that wait for it has started.
  void add_promise(std::size_t index) {
    const Cast::Promise& promise = cast_.promises[index];
    if (!promise.is_shown) return;
    std::size_t last_use = promise.settled;
    for (const std::size_t waiter : promise.waiters) {
      const Cast::Job& job = cast_.jobs[waiter];
      last_use = std::max(last_use, job.waited == Cast::none ? job.queued : job.left);
    }
    json_.list([&] {
      json_.number(text(promise_label(promise)));
      json_.number(text(place_name(cast_, promise.site)));
      json_.number(text(settler_phrase(cast_, index)));
      json_.number(text(promise.settled == Cast::none ? "pending" : *cast_.trace()[promise.settled].text));
      for (const std::size_t event : {promise.made, promise.settled, last_use}) json_.number(step_of(event));
      json_.list([&] {
        for (const std::size_t waiter : promise.waiters) {
          const Cast::Job& job = cast_.jobs[waiter];
          if (job.waited != Cast::none && job.is_the_programs)
            json_.numbers({text(waiter_name(cast_, waiter)), step_of(job.waited)});
        }
      });
    });
  }

  void add_line(const Cast::Line& line) {
    const bool known = line.job != Cast::none;
    json_.numbers({text(line.text), step_of(line.event), index_or_none(line.job),
                   text(known ? printer_name(cast_, line) : "the program"),
                   tables_.rule(known ? cast_.jobs[line.job].rule : nullptr)});
  }

  /// How long each line that is written in parts is after each of them.
  void add_parts() {
    std::int64_t line = 0;
    std::int64_t length = 0;
    for (std::size_t index = 0; index < cast_.trace().size(); ++index) {
      const Trace::Event& event = cast_.trace()[index];
      if (event.kind != TraceEvent::Kind::printed) continue;
      for (std::string_view rest = *event.text; !rest.empty();) {
        const std::size_t size = std::min(rest.find('\n'), rest.size());
        const bool ends = size != rest.size();
        if (!ends || length != 0) json_.numbers({line, step_of(index), length += utf16_length(rest.substr(0, size))});
        rest.remove_prefix(size + (ends ? 1 : 0));
        line += ends ? 1 : 0;
        if (ends) length = 0;
      }
    }
  }

  /// What a console shows that is no part of the order.
  void add_notices() {
    const std::vector<Thrown>& errors = cast_.run->outcome.errors;
    for (std::size_t index = 0; index < cast_.trace().size(); ++index) {
      const Trace::Event& event = cast_.trace()[index];
      const bool is_error =
          event.kind == TraceEvent::Kind::threw &&
          (cast_.family == Family::browser || std::ranges::find(errors, *event.text, &Thrown::text) != errors.end());
      if (!is_error && event.kind != TraceEvent::Kind::warned) continue;
      std::string_view words = *event.text;
      if (words.ends_with('\n')) words.remove_suffix(1);
      json_.numbers({text(words), step_of(index), text(is_error ? "uncaught" : "standard error")});
    }
  }

  JsonWriter& json_;
  PageTables& tables_;
  const Cast& cast_;
  Story story_;
};

}  // namespace

Story write_run_data(JsonWriter& json, PageTables& tables, const Cast& cast, std::vector<Fork> forks) {
  return RunWriter{json, tables, cast}.write(std::move(forks));
}

}  // namespace tickwise
