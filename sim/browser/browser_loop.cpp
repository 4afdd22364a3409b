#include "sim/browser/browser_loop.hpp"

#include "sim/browser/page.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;
using browser::Lane;
using browser::Page;
using browser::Task;

constexpr Cost console_write_cost{0us, 5us, 50us};
constexpr Cost body_after_headers{0us, 300us, 0us};

void run_input(Page& page, const Task& task) {
  page.frames.before_input();
  page.stack.run_task(task, browser_rule::input_arrival);
  page.stack.checkpoint();
  page.frames.after_input();
}

void run_browser_task(Page& page, const Task& task, const Rule& rule) {
  switch (task.kind) {
    case Task::Kind::callback: return page.stack.run_task(task, rule);
    case Task::Kind::scheduled:
    case Task::Kind::continuation: return page.stack.run_task(task, browser_rule::task_priority);
    case Task::Kind::timer: return page.timers.run(task.id, rule);
    case Task::Kind::timer_batch: return page.timers.run_batch();
    case Task::Kind::port_message: return page.messages.run(task);
    case Task::Kind::input: return run_input(page, task);
    case Task::Kind::frame: return page.frames.run();
    case Task::Kind::idle: return page.idle.run_next();
    case Task::Kind::idle_timeout: return page.idle.run_timed_out(task.id);
    case Task::Kind::rejections: return page.rejections.report(task.id);
    case Task::Kind::rejection_handled: return page.rejections.report_handled(task.job.callback);
    case Task::Kind::parser: return page.loading.resume();
    case Task::Kind::script_ready: return page.loading.script_ready(task.id);
    case Task::Kind::content_loaded: return page.loading.content_loaded();
    case Task::Kind::complete: return page.loading.complete();
  }
}

Task network_task(Run& run, Callback callback, Entry entry, std::string_view api, std::optional<Instant> at) {
  return {.lane = Lane::network,
          .job = run.enqueue(callback, Queue::network, api, at),
          .queue = Queue::network,
          .entry = entry};
}

}  // namespace

BrowserLoop::BrowserLoop(Host host, Run& run, BrowserProgram& program) : host_(host), run_(run), program_(program) {}

BrowserLoop::~BrowserLoop() = default;

// The processing model of HTML 8.1.7.3. Rendering and idle periods are tasks like any other.
void BrowserLoop::run() {
  Timeline& timeline = run_.timeline();
  timeline.start(1us);
  page_ = std::make_unique<Page>(browser::choose_profile(host_, timeline), run_, program_);
  Page& page = *page_;
  if (page.profile.name != host_.name) page.note(page.profile.title, browser_rule::which_browser);

  Task task{.kind = Task::Kind::parser};
  const Rule* rule = &browser_rule::script_order;
  while (true) {
    run_browser_task(page, task, *rule);
    page.stack.checkpoint();
    page.frames.after_task();
    if (!page.timers.any_waiting() && !page.scheduler.has_other_work()) break;
    timeline.merge_point(0, *this);
    task = page.scheduler.next(rule);
  }
  page.frames.show_changes();
}

std::vector<std::string> BrowserLoop::waiting() const {
  std::vector<std::string> phrases;
  add_waiting(phrases, page_->timers.size(), "timer");
  add_waiting(phrases, page_->frames.size(), "frame callback");
  add_waiting(phrases, page_->idle.size(), "idle callback");
  page_->scheduler.list_waiting(phrases);
  return phrases;
}

void BrowserLoop::fingerprint(Fingerprint& print) const {
  run_.fingerprint(print);
  print.add(page_->profile.timers);  // No two profiles have the same.
  print.add(page_->scheduled_ids);
  page_->scheduler.fingerprint(print);
  page_->loading.fingerprint(print);
  page_->timers.fingerprint(print);
  page_->frames.fingerprint(print);
  page_->idle.fingerprint(print);
  page_->messages.fingerprint(print);
  page_->events.fingerprint(print);
  page_->observers.fingerprint(print);
  page_->rejections.fingerprint(print);
}

std::string_view BrowserLoop::browser() const { return page_->profile.name; }

void BrowserLoop::print(std::string_view text) {
  page_->timeline.spend(console_write_cost);
  run_.write(text);
}

WebId BrowserLoop::set_timeout(Callback callback, double delay_ms) {
  return page_->timers.set(callback, delay_ms, false);
}

WebId BrowserLoop::set_interval(Callback callback, double delay_ms) {
  return page_->timers.set(callback, delay_ms, true);
}

void BrowserLoop::clear_timer(WebId timer) { page_->timers.clear(timer); }

void BrowserLoop::run_after(Callback steps, Duration delay, std::string_view api) {
  const Instant due = page_->timeline.read() + delay;
  const Task task{.lane = page_->scheduler.new_private_lane(),
                  .job = run_.enqueue(steps, Queue::timer, api, due),
                  .queue = Queue::timer,
                  .entry = Entry::steps};
  page_->scheduler.post_delayed(task, delay, due);
}

WebId BrowserLoop::request_frame(Callback callback) { return page_->frames.request(callback); }
void BrowserLoop::cancel_frame(WebId request) { page_->frames.cancel(request); }
void BrowserLoop::request_rendering() { page_->frames.request_rendering(); }
void BrowserLoop::invalidate() { page_->frames.invalidate(); }
std::uint32_t BrowserLoop::frame_count() const { return page_->frames.count(); }

WebId BrowserLoop::request_idle(Callback callback, Duration timeout) { return page_->idle.request(callback, timeout); }
void BrowserLoop::cancel_idle(WebId request) { page_->idle.cancel(request); }
bool BrowserLoop::idle_timed_out() const { return page_->idle.timed_out(); }
Duration BrowserLoop::idle_time_remaining() { return page_->idle.time_remaining(); }

void BrowserLoop::post_message(Callback deliver, Entry entry) { page_->messages.post_to_window(deliver, entry); }
void BrowserLoop::broadcast(Callback steps) { page_->messages.broadcast(steps); }
WebId BrowserLoop::open_port() { return page_->messages.open_port(); }
void BrowserLoop::start_port(WebId port) { page_->messages.start_port(port); }
void BrowserLoop::close_port(WebId port) { page_->messages.close_port(port); }

void BrowserLoop::post_to_port(WebId port, Callback deliver, Entry entry) {
  page_->messages.post_to_port(port, deliver, entry);
}

WebId BrowserLoop::post_task(Callback callback, const PostedTask& options) {
  std::optional<Instant> due;
  if (options.delay > Duration::zero()) due = page_->timeline.read() + options.delay;
  const std::string_view api = options.continuation ? "scheduler.yield" : "scheduler.postTask";
  const Task task{.kind = options.continuation ? Task::Kind::continuation : Task::Kind::scheduled,
                  .lane = browser::scheduler_lane(options.priority, options.continuation),
                  .job = run_.enqueue(callback, Queue::scheduler, api, due),
                  .queue = Queue::scheduler,
                  .entry = options.entry,
                  .id = ++page_->scheduled_ids};
  page_->scheduler.post_delayed(task, options.delay, due.value_or(Instant{}));
  return task.id;
}

void BrowserLoop::set_task_priority(WebId task, TaskPriority priority) {
  page_->scheduler.set_priority(task, priority);
}

void BrowserLoop::cancel_task(WebId task) {
  const std::optional<Task> cancelled =
      page_->scheduler.cancel([task](const Task& other) { return other.is_scheduled() && other.id == task; });
  if (!cancelled) return;
  run_.cancel(cancelled->job);
  program_.release(cancelled->job.callback);
}

void BrowserLoop::fetch(Callback respond, Origin origin, std::optional<Duration> latency, Entry entry) {
  const Instant at = latency ? page_->timeline.read() + *latency : page_->response_time(origin);
  page_->scheduler.post_at(network_task(run_, respond, entry, "fetch", at), at);
}

void BrowserLoop::read_body(Callback deliver, Origin origin, Entry entry) {
  const Cost& at_hand = page_->profile.body_at_hand;
  if (origin != Origin::network && at_hand.most == Duration::zero()) {
    return page_->scheduler.post(network_task(run_, deliver, entry, "response body", {}));
  }
  const Instant now = page_->timeline.read();
  const Instant at = origin == Origin::network ? page_->within(now, body_after_headers, Window::Lateness::latency)
                                               : page_->within(now, at_hand);
  page_->scheduler.post_at(network_task(run_, deliver, entry, "response body", at), at);
}

void BrowserLoop::queue_task(TaskSource source, Callback steps, std::string_view api) {
  const bool dom = source == TaskSource::dom;
  const Queue queue = dom ? Queue::dom : Queue::observer;
  page_->scheduler.post({.lane = dom ? Lane::dom : Lane::intersection,
                         .job = run_.enqueue(steps, queue, api),
                         .queue = queue,
                         .entry = Entry::steps});
}

void BrowserLoop::add_input(Duration at, Callback steps, std::string_view api) {
  const Instant time = Instant{} + at;
  page_->scheduler.add_input({.kind = Task::Kind::input,
                              .job = run_.enqueue(steps, Queue::input, api, time),
                              .queue = Queue::input,
                              .entry = Entry::steps},
                             time);
}

void BrowserLoop::load_script(const PageScript& script) { page_->loading.load_script(script); }

void BrowserLoop::load_resource(Callback steps, Origin origin) {
  page_->loading.load_script({steps, PageScript::Timing::resource, origin});
}

ReadyState BrowserLoop::ready_state() const { return page_->loading.ready_state(); }

WebId BrowserLoop::add_listener(TargetId target, EventType type, Callback listener, ListenerOptions options) {
  return page_->events.add(target, type, listener, options);
}

void BrowserLoop::remove_listener(TargetId target, WebId listener) { page_->events.remove(target, listener); }
void BrowserLoop::dispatch(Event& event, std::span<const TargetId> path) { page_->events.dispatch(event, path); }

WebId BrowserLoop::add_observer(Callback callback) { return page_->observers.add(callback); }
void BrowserLoop::record_mutation(WebId observer) { page_->observers.record(observer); }
void BrowserLoop::drop_records(WebId observer) { page_->observers.drop_records(observer); }
void BrowserLoop::notify_observers() { page_->observers.notify(); }

void BrowserLoop::promise_rejected(Callback promise) { page_->rejections.rejected(promise); }
void BrowserLoop::promise_handled(Callback promise) { page_->rejections.handled(promise); }

void BrowserLoop::invoke(Callback callback, Queue queue, std::string_view api) {
  page_->stack.run_task({.job = run_.enqueue(callback, queue, api), .queue = queue}, browser_rule::direct_call);
}

void BrowserLoop::report_error() { page_->stack.report_error(); }

}  // namespace tickwise
