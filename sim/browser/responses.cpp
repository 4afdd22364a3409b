#include "sim/browser/responses.hpp"

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

constexpr Cost body_after_headers{Duration{0}, Duration{300}, Duration{0}};

}  // namespace

Instant Responses::answer_time() {
  const Cost& wait = page_.loading.is_done() ? page_.profile.response : page_.profile.loading_response;
  return page_.within(page_.timeline.read(), wait, Window::Lateness::latency);
}

std::optional<Instant> Responses::after(const Cost& wait) {
  return wait.most == Duration::zero() ? std::nullopt : std::optional{page_.within(page_.timeline.read(), wait)};
}

JobId Responses::post(Task task, std::string_view api, std::optional<Instant> at) {
  task.lane = Lane::network;
  task.queue = Queue::network;
  task.job = page_.run.enqueue(task.job.callback, Queue::network, api, at);
  at ? page_.scheduler.post_at(task, *at) : page_.scheduler.post(task);
  return task.job.id;
}

JobId Responses::fetch(Callback respond, Origin origin, std::optional<Duration> latency, Entry entry) {
  const Task task{.kind = Task::Kind::response, .job = {respond}, .entry = entry};
  ++outstanding_;
  if (latency) return post(task, "fetch", page_.timeline.read() + *latency);
  return post(task, "fetch", origin == Origin::network ? answer_time() : after(page_.profile.data_response));
}

void Responses::cancel(JobId job) {
  const std::optional<Task> task = page_.scheduler.cancel({Task::Kind::response, job});
  if (task && task->kind == Task::Kind::response) --outstanding_;
  page_.discard(task);
}

void Responses::run(const Task& task, const Rule& rule) {
  --outstanding_;
  // Only the browser's own steps make a response whose body can be read.
  if (task.entry == Entry::steps) last_headers_ = page_.scheduler.task_start();
  page_.stack.run_task(task, rule);
}

JobId Responses::read_body(Callback deliver, Origin origin, Entry entry) {
  std::optional<Instant> at = after(page_.profile.body_at_hand);
  if (origin == Origin::network) {
    const Instant now = at ? *at : page_.timeline.read();
    const Instant cause = last_headers_.value_or(now);
    at = page_.timeline.later_of(now, page_.within(cause, body_after_headers, Window::Lateness::latency));
  }
  return post({.job = {deliver}, .entry = entry}, "response body", at);
}

}  // namespace tickwise::browser
