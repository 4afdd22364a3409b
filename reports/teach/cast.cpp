#include "reports/teach/cast.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "oracle/text/lines.hpp"
#include "oracle/text/words.hpp"
#include "reports/teach/names.hpp"
#include "reports/teach/rules.hpp"
#include "reports/text/callbacks.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

using Role = Cast::Role;

bool is_combinator(std::string_view api) { return is_one_of(api, {"all", "allSettled", "any", "race"}); }

/// Gives an ordinal to each of `items` whose name another has too.
void number_twins(auto& items, const auto& takes_part, const auto& name_of) {
  std::unordered_map<std::string, std::uint32_t*> last;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (!takes_part(items[index])) continue;
    std::uint32_t*& twin = last[name_of(index)];
    if (twin != nullptr) items[index].ordinal = (*twin = std::max(*twin, 1U)) + 1;
    twin = &items[index].ordinal;
  }
}

class CastFinder {
 public:
  explicit CastFinder(Cast& cast) : cast_(cast), trace_(cast.trace()) {}

  void find() && {
    cast_.job_at.reserve(trace_.size() + 1);
    for (; now_ < trace_.size(); ++now_) cast_.job_at.push_back(take(trace_[now_]));
    cast_.job_at.push_back(Cast::none);
    // The last step of a run that is cut short shows the rest of its output, unless that is long too.
    constexpr std::size_t most_remaining_lines = 1000;
    const std::size_t remaining = count_lines(cast_.run->outcome.output) - cast_.line_count;
    if (cast_.run->truncated && remaining <= most_remaining_lines) add_passage(remaining);
    leave_out_ticks();
    number_twins(
        cast_.promises, [](const Cast::Promise& promise) { return promise.is_shown || promise.is_of_call; },
        [&](std::size_t promise) { return promise_name(cast_, promise); });
    number_twins(
        cast_.jobs, [](const Cast::Job& job) { return !job.is_hidden() && job.is_the_programs; },
        [&](std::size_t job) { return job_name(cast_, job); });
  }

 private:
  /// Returns the job that the event is about.
  std::size_t take(const Trace::Event& event) {
    using enum TraceEvent::Kind;
    notice_callee(event);
    switch (event.kind) {
      case queued: return queue(event);
      case started: return start(event);
      case finished: return finish();
      case cancelled: return cancel(event);
      case awaited: return await(event);
      case adopted: return adopt(event);
      case noted: return job_of_id_.contains(event.job) ? job_of_id_[event.job] : running();
      case printed: print(event); break;
      case promised: make(event); break;
      case settled: settle(event); break;
      default: break;
    }
    return running();
  }

  [[nodiscard]] std::size_t running() const { return running_.empty() ? Cast::none : running_.back(); }

  std::size_t add_job(Cast::Job job) {
    cast_.jobs.push_back(std::move(job));
    return cast_.jobs.size() - 1;
  }

  /// What has no place of its own is known by the callback that led to it.
  [[nodiscard]] Site place_of(const Trace::Event& event) const {
    if (event.place->line != 0 || running_.empty()) return event.place->site();
    return callback_site(cast_.jobs[running()].note);
  }

  /// A job of the runtime's that gets to the program's code is known by that.
  void notice_callee(const Trace::Event& event) {
    if (running_.empty() || event.stack == nullptr) return;
    Cast::Job& job = cast_.jobs[running()];
    if (job.note.code.site.known() || job.note.queue == Queue::script) return;
    const Trace::Frame* outermost = event.stack;
    while (outermost->caller != nullptr) outermost = outermost->caller;
    const bool prints = event.kind == TraceEvent::Kind::printed || event.kind == TraceEvent::Kind::warned;
    if (!(job.role == Role::internal && prints) && !has_part(*outermost->name, listener_role)) return;
    job.role = Role::caller;
    job.is_the_programs = true;
    job.note.code = outermost->code();
    job.note.site = {};
  }

  std::size_t queue(const Trace::Event& event) {
    const bool is_woken = event.queue == Queue::microtask && !woken_.empty();
    const std::size_t index = is_woken ? woken_.front() : add_job(job_queued_by(event));
    Cast::Job& job = cast_.jobs[index];
    if (is_woken) {
      woken_.pop_front();
      choose_handler(job, event);
    }
    if (const auto earlier = job_of_id_.find(event.job); earlier != job_of_id_.end()) leave(earlier->second);
    job_of_id_[event.job] = index;
    const Trace::Event& next = trace_[std::min(now_ + 1, trace_.size() - 1)];
    const bool called_at_once = next.kind == TraceEvent::Kind::started && next.job == event.job && !running_.empty();
    job.is_queued = event.queue != Queue::script && event.queue != Queue::listener && !called_at_once;
    job.due = event.due;
    job.parent = running();
    job.queued = now_;
    return index;
  }

  [[nodiscard]] Cast::Job job_queued_by(const Trace::Event& event) const {
    Cast::Job job{{*event.text, event.queue, event.place->site(), event.code->code()}};
    JobNote& note = job.note;
    if (event.queue == Queue::microtask && !callback_site(note).known()) note.site = place_of(event);
    if (note.api == "resolve with a thenable") job.role = Role::link;
    if (note.api == "resolve") job.role = Role::relay;
    const bool is_anyones = is_one_of(note.api, {"process.nextTick", "queueMicrotask", "then", "await"});
    if (is_anyones && !note.code.site.known() && note.code.name != "log") job.role = Role::internal;
    return job;
  }

  /// Which of its handlers a reaction runs is known only once the promise is settled.
  static void choose_handler(Cast::Job& job, const Trace::Event& event) {
    const bool has_none = event.code->line == 0 && event.code->name->empty();
    const bool had_one = job.note.code != CodeRef{};
    if (job.role == Role::callback && has_none && had_one) {
      job.role = Role::skip;
    } else if (event.code->line != 0) {
      job.note.code = event.code->code();
    }
  }

  void leave(std::size_t job) { cast_.jobs[job].left = std::min(cast_.jobs[job].left, now_); }

  std::size_t start(const Trace::Event& event) {
    const auto [known, is_new] = job_of_id_.try_emplace(event.job, cast_.jobs.size());
    if (is_new) add_job({{.queue = event.queue, .code = event.code->code()}});
    Cast::Job& job = cast_.jobs[known->second];
    leave(known->second);
    job.rule = event.rule;
    job.caller = running();
    running_.push_back(known->second);
    woken_.clear();
    return running();
  }

  std::size_t finish() {
    const std::size_t job = running();
    if (job == Cast::none) return job;
    cast_.jobs[job].finished = now_;
    running_.pop_back();
    return job;
  }

  std::size_t cancel(const Trace::Event& event) {
    const auto known = job_of_id_.find(event.job);
    if (known == job_of_id_.end() || cast_.jobs[known->second].left != Cast::none) return Cast::none;
    leave(known->second);
    return known->second;
  }

  void add_passage(std::size_t count) {
    if (count != 0) cast_.passages.push_back({count, now_});
    cast_.line_count += count;
  }

  void print(const Trace::Event& event) {
    if (event.text->empty()) return;
    add_passage(count_lines(*event.text) - (line_is_open_ ? 1 : 0));
    line_is_open_ = !event.text->ends_with('\n');
    const std::string_view line = *LinesOf{*event.text}.begin();
    // A line counts for the jobs that called its own, too.
    for (std::size_t index = running(); index != Cast::none;) {
      Cast::Job& job = cast_.jobs[index];
      if (!job.note.first_line.empty()) break;
      job.note.first_line = job.leads_to = line;
      if (job.is_hidden() && job.role != Role::link) job.role = Role::callback;
      index = job.is_queued ? Cast::none : job.parent;
    }
    for (std::size_t index = running(); index != Cast::none && !line.empty();) {
      index = cast_.jobs[index].parent;
      if (index == Cast::none || !cast_.jobs[index].leads_to.empty()) break;
      cast_.jobs[index].leads_to = line;
    }
  }

  void make(const Trace::Event& event) {
    const std::size_t index = promise_index(event.promise);
    if (index == cast_.promises.size()) {
      const bool by_new = *event.text == "Promise" && event.place->line != 0;
      cast_.promises.push_back({.api = *event.text, .site = event.place->site(), .is_shown = by_new, .made = now_});
    } else if (index < cast_.promises.size()) {
      Cast::Promise& promise = cast_.promises[index];
      promise.is_of_call = event.code->line != 0;
      if (promise.is_of_call || promise.api.empty()) promise.api = *event.code->name;
    }
  }

  [[nodiscard]] Cast::Job reaction_of(const Trace::Event& event) const {
    const std::string& api = *event.text;
    const bool is_await = api == "await";
    const bool is_chained = is_one_of(api, {"then", "catch", "finally"});
    Cast::Job job{{is_await || is_chained || is_combinator(api) ? api : "then", Queue::microtask, place_of(event),
                   event.code->code()}};
    job.promise = promise_index(event.promise);
    job.result = promise_index(event.result);
    if (event.code->line != 0 || api == "finally" || (is_chained && !event.code->name->empty())) return job;
    job.role = is_await || !event.code->name->empty() ? Role::internal : Role::relay;
    if (is_combinator(api)) job.role = Role::combine;
    const Cast::Job* const outer = running_.empty() ? nullptr : &cast_.jobs[running()];
    const bool links = outer != nullptr && outer->role == Role::link && outer->is_the_programs;
    job.is_the_programs = is_chained || is_combinator(api) || links;
    if (!job.is_the_programs) job.role = Role::internal;
    return job;
  }

  std::size_t await(const Trace::Event& event) {
    const std::size_t index = add_job(reaction_of(event));
    Cast::Job& job = cast_.jobs[index];
    woken_.clear();
    if (job.promise == Cast::none) {
      const bool is_next = now_ + 1 < trace_.size() && trace_[now_ + 1].kind == TraceEvent::Kind::queued;
      if (is_next) woken_.push_back(index);
      return index;
    }
    Cast::Promise& promise = cast_.promises[job.promise];
    promise.waiters.push_back(index);
    if (promise.settled == Cast::none) {
      job.waited = now_;
    } else {
      woken_.push_back(index);
    }
    // An `await` makes a promise of any value, which is of no interest unless that takes time.
    promise.is_shown |= job.is_the_programs && (job.waited != Cast::none || !promise.api.empty());
    return index;
  }

  /// The event between is the link's own queuing.
  [[nodiscard]] bool is_awaited_next(PromiseId promise) const {
    if (now_ + 2 >= trace_.size()) return false;
    const Trace::Event& next = trace_[now_ + 2];
    return next.kind == TraceEvent::Kind::awaited && next.promise == promise && next.code->line != 0;
  }

  std::size_t adopt(const Trace::Event& event) {
    Cast::Job job{{"resolve with a thenable", Queue::microtask, place_of(event)}, Role::link};
    job.promise = promise_index(event.promise);
    job.result = promise_index(event.result);
    job.is_the_programs = false;
    if (job.result != Cast::none) {
      Cast::Promise& result = cast_.promises[job.result];
      result.follows = job.promise;
      const bool is_own = result.is_of_call || is_one_of(result.api, {"then", "catch", "finally", "resolve"});
      const bool wraps = result.api.empty() && result.site.known() && is_awaited_next(event.result);
      job.is_the_programs = result.is_shown = result.is_shown || is_own || wraps;
    }
    woken_ = {add_job(std::move(job))};
    return woken_.front();
  }

  void settle(const Trace::Event& event) {
    woken_.clear();
    if (event.promise == 0) return;
    Cast::Promise& promise = cast_.promises[promise_index(event.promise)];
    promise.settled = now_;
    promise.settler = running();
    promise.is_shown |= promise.is_of_call && *event.text == "rejected";
    woken_.assign(promise.waiters.begin(), promise.waiters.end());
  }

  /// Node's rule for microtasks is about ticks, which most programs do not have.
  void leave_out_ticks() {
    if (std::ranges::any_of(cast_.jobs, [](const Cast::Job& job) { return job.note.queue == Queue::tick; })) return;
    for (Cast::Job& job : cast_.jobs) {
      if (job.rule == &node_rule::microtask) job.rule = &microtask_order_rule;
    }
  }

  Cast& cast_;
  const Trace& trace_;
  std::size_t now_ = 0;
  std::vector<std::size_t> running_;  ///< The innermost job last.
  std::deque<std::size_t> woken_;     ///< The reactions that are about to be queued.
  std::unordered_map<JobId, std::size_t> job_of_id_;
  bool line_is_open_ = false;
};

}  // namespace

void Cast::for_each_line(const std::function<void(const Line&)>& visit) const {
  std::string_view rest = run->outcome.output;
  for (const auto& [count, event] : passages) {
    for (std::size_t index = 0; index < count; ++index) visit({take_line(rest), event, job_at[event]});
  }
}

Cast cast_of(const Study& study, std::size_t run, std::string_view file, LineNumbers line_numbers) {
  Cast cast{&study.runs[run].traced, study.setup.host.family, file, line_numbers};
  CastFinder{cast}.find();
  return cast;
}

std::vector<Cast> casts_of(const Study& study, std::string_view file, LineNumbers line_numbers) {
  std::vector<Cast> casts;
  casts.reserve(study.runs.size());
  for (std::size_t run = 0; run < study.runs.size(); ++run) casts.push_back(cast_of(study, run, file, line_numbers));
  return casts;
}

}  // namespace tickwise
