#include "oracle/search/origins.hpp"

#include <map>
#include <set>
#include <string_view>
#include <tuple>

namespace tickwise {

const Trace::Frame* own_frame(const Trace::Frame* stack) {
  while (stack != nullptr && (stack->line == 0 || !package_of(*stack->file).empty())) stack = stack->caller;
  return stack;
}

namespace {

const Trace::Frame* own_caller(const Trace::Frame& call) {
  const Trace::Frame* caller = &call;
  while (caller != nullptr && caller->line == call.line && *caller->file == *call.file)
    caller = own_frame(caller->caller);
  return caller;
}

/// The package with the most files on a stack, and of those the outermost. The one that was called may be a mere
/// wrapper.
std::string_view main_package(const Trace::Frame* stack, const Trace::Frame* end) {
  std::map<std::string_view, std::set<std::string_view>> files;
  std::string_view main;
  for (; stack != end; stack = stack->caller) {
    const std::string_view package = package_of(*stack->file);
    if (package.empty()) continue;
    files[package].insert(*stack->file);
    if (files[package].size() >= files[main].size()) main = package;
  }
  return main;
}

/// `before` is the origin of the job that is running.
Origins::Origin origin_of(const Trace::Event& queued, const Origins::Origin& before, JobId task) {
  const Trace::Frame* const own = own_frame(queued.stack);
  // Node's library sets timers on behalf of no call, as its test runner does. An interval sets itself again.
  const bool is_own_timer =
      queued.queue == Queue::timer && queued.stack == nullptr &&
      (before.queued == nullptr || *before.queued->text != *queued.text || *queued.text == "setTimeout");
  Origins::Origin origin;
  if (own != nullptr) {
    origin = {.call = own, .caller = own_caller(*own), .is_direct = true};
  } else if (!is_own_timer) {
    origin = {.call = before.call, .caller = before.caller, .package = before.package};
  }
  if (origin.package.empty()) origin.package = main_package(queued.stack, own);
  origin.queued = &queued;
  origin.task = task;
  return origin;
}

}  // namespace

Origins::Origins(const Trace& trace) {
  using Kind = TraceEvent::Kind;
  std::map<std::tuple<std::string_view, std::string_view, std::uint32_t, std::uint32_t>, std::vector<JobId>> by_call;
  std::vector<JobId> running;
  JobId task = 0;
  for (const Trace::Event& event : trace) {
    if (event.kind == Kind::started) running.push_back(event.job);
    if (event.kind == Kind::started && is_task(event.queue)) task = event.job;
    if (event.kind == Kind::finished && !running.empty()) running.pop_back();
    if (event.kind != Kind::queued) continue;
    if (origins_.size() <= event.job) origins_.resize(event.job + 1);
    const Origin& origin = origins_[event.job] =
        origin_of(event, (*this)[running.empty() ? task : running.back()], task);
    if (origin.call == nullptr || !is_task(event.queue)) continue;
    by_call[{*event.text, *origin.call->file, origin.call->line, origin.caller != nullptr ? origin.caller->line : 0}]
        .push_back(event.job);
  }
  for (const auto& [call, jobs] : by_call) {
    for (std::uint32_t index = 0; jobs.size() > 1 && index < jobs.size(); ++index)
      origins_[jobs[index]].ordinal = index + 1;
  }
}

JobNote Origins::note(JobId job) const {
  const Origin& origin = (*this)[job];
  if (origin.queued == nullptr) return {};
  const Trace::Event& event = *origin.queued;
  JobNote note{.api = *event.text, .queue = event.queue, .site = event.place->site(), .code = event.code->code()};
  // A page's own tasks, and what settles a promise, are no doing of the callback that ran before them.
  const bool inherits = event.queue == Queue::io || event.queue == Queue::timer || event.queue == Queue::immediate ||
                        event.queue == Queue::pending || event.queue == Queue::close;
  if (origin.call == nullptr || (!origin.is_direct && !inherits)) return note;
  note.package = origin.package;
  if (!package_of(note.site.file).empty()) note.via = note.site;
  note.site = origin.call->site();
  if (!package_of(note.code.site.file).empty()) note.code = {};
  return note;
}

JobNote Origins::numbered_note(JobId job) const {
  JobNote numbered = note(job);
  if (const Trace::Frame* const caller = (*this)[job].caller) numbered.caller = caller->site();
  numbered.ordinal = (*this)[job].ordinal;
  return numbered;
}

JobId Origins::job_like(const Origins& other, JobId job) const {
  const JobNote wanted = other.numbered_note(job);
  if (job == 0 || numbered_note(job) == wanted) return job;
  for (JobId own = first_job; own < origins_.size(); ++own) {
    if (origins_[own].ordinal == wanted.ordinal && numbered_note(own) == wanted) return own;
  }
  return 0;
}

}  // namespace tickwise
