#include "sim/browser/browser_loop.hpp"

#include "sim/browser/page.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;
using browser::Lane;
using browser::Page;
using browser::Task;

constexpr Cost console_write_cost{0us, 5us, 50us};

void end_task(Page& page) {
  page.stack.checkpoint();
  page.frames.after_task();
}

void run_to_end(Page& page, const Task& task, const Rule& rule) {
  if (task.kind != Task::Kind::frame && task.kind != Task::Kind::idle) page.run.phase("task");
  page.run_task(task, rule);
  end_task(page);
}

[[gnu::noinline]] void run_next_task(Page& page) {
  const Rule* rule = nullptr;
  const Task task = page.scheduler.next(rule);
  run_to_end(page, task, *rule);
}

void run_lone_timer(Page& page) {
  const Rule& rule = page.scheduler.await_lone_timer();
  const Task task = page.timers.take();
  page.run.phase("task");
  page.timers.run_task(task, rule);
  end_task(page);
}

[[gnu::flatten]] void run_tasks(Page& page, const Loop& loop) {
  while (true) {
    page.run.begin_turn();
    const bool has_other_work = page.scheduler.has_other_work();
    if (!has_other_work && !page.timers.any_waiting()) return;
    page.timeline.merge_point(0, loop);
    if (page.timeline.refereed()) page.look_for_rivals();
    has_other_work ? run_next_task(page) : run_lone_timer(page);
  }
}

}  // namespace

struct BrowserLoop::PageSlot : std::optional<Page> {};

BrowserLoop::BrowserLoop(Host host, Run& run, BrowserProgram& program)
    : host_(host), run_(run), program_(program), slot_(std::make_shared<PageSlot>()) {}

void BrowserLoop::save(Checkpoint& checkpoint) const { checkpoint.keep(*slot_); }

// The processing model of HTML 8.1.7.3. Rendering and idle periods are tasks like any other.
void BrowserLoop::run() {
  Timeline& timeline = run_.timeline();
  timeline.start(1us);
  page_ = &slot_->emplace(browser::choose_profile(host_, timeline), run_, program_);
  Page& page = *page_;
  if (page.profile.name != host_.name) page.note(page.profile.title, browser_rule::which_browser);

  run_to_end(page, {.kind = Task::Kind::parser}, browser_rule::script_order);
  resume();
}

void BrowserLoop::resume() {
  run_tasks(*page_, *this);
  page_->frames.show_changes();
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
  page_->responses.fingerprint(print);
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
bool BrowserLoop::is_painted() { return page_->frames.is_painted(page_->timeline.read()); }
void BrowserLoop::start_animations(WebId clock) { page_->frames.start_animations(clock); }
bool BrowserLoop::animations_reached(WebId clock, Duration time) {
  return page_->frames.animations_reached(clock, time);
}
void BrowserLoop::end_animations(WebId clock) { page_->frames.end_animations(clock); }
std::uint32_t BrowserLoop::frame_count() const { return page_->frames.count(); }

WebId BrowserLoop::request_idle(Callback callback, Duration timeout) { return page_->idle.request(callback, timeout); }
void BrowserLoop::cancel_idle(WebId request) { page_->idle.cancel(request); }
bool BrowserLoop::idle_timed_out() const { return page_->idle.timed_out(); }
Duration BrowserLoop::idle_time_remaining() { return page_->idle.time_remaining(); }
void BrowserLoop::end_idle_period() { page_->idle.end_period(); }
void BrowserLoop::use_up_idle_period(Duration spare) { page_->idle.use_up_period(spare); }
WebId BrowserLoop::age_of_idle(WebId request) const { return page_->idle.age_of(request); }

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

void BrowserLoop::cancel_task(WebId task) { page_->discard(page_->scheduler.cancel({Task::Kind::scheduled, task})); }

JobId BrowserLoop::fetch(Callback respond, Origin origin, std::optional<Duration> latency, Entry entry) {
  return page_->responses.fetch(respond, origin, latency, entry);
}

JobId BrowserLoop::read_body(Callback deliver, Origin origin, Entry entry) {
  return page_->responses.read_body(deliver, origin, entry);
}

void BrowserLoop::cancel_fetch(JobId job) { page_->responses.cancel(job); }

void BrowserLoop::queue_task(TaskSource source, Callback steps, std::string_view api) {
  const bool dom = source == TaskSource::dom;
  const Queue queue = dom ? Queue::dom : Queue::observer;
  page_->scheduler.post({.lane = dom ? Lane::dom : Lane::intersection,
                         .job = run_.enqueue(steps, queue, api),
                         .queue = queue,
                         .entry = Entry::steps});
}

void BrowserLoop::add_input(Duration at, Callback steps, std::string_view api) {
  page_->scheduler.add_input(steps, api, Instant{} + at);
}

void BrowserLoop::continue_input(Callback steps, std::string_view api, bool waits) {
  page_->scheduler.add_input_ahead(steps, api, waits);
}

void BrowserLoop::load_script(const PageScript& script) { page_->loading.load_script(script); }

void BrowserLoop::load_resource(Callback steps, Origin origin) {
  page_->loading.load_script({steps, PageScript::Timing::resource, origin});
}

ReadyState BrowserLoop::ready_state() const {
  page_->timeline.note_rival();
  return page_->loading.ready_state();
}

bool BrowserLoop::is_running_script() const { return page_->loading.is_running_script(); }

WebId BrowserLoop::add_listener(TargetId target, EventType type, Callback listener, ListenerOptions options) {
  page_->timeline.note_rival();  // It may be for the end of loading.
  return page_->events.add(target, type, listener, options);
}

void BrowserLoop::remove_listener(TargetId target, WebId listener) { page_->events.remove(target, listener); }
void BrowserLoop::dispatch(Event& event, std::span<const TargetId> path) { page_->events.dispatch(event, path); }

WebId BrowserLoop::add_observer(Callback callback) { return page_->observers.add(callback); }
void BrowserLoop::record_mutation(WebId observer) { page_->observers.record(observer); }
void BrowserLoop::drop_records(WebId observer) { page_->observers.drop_records(observer); }
void BrowserLoop::notify_observers() { page_->observers.notify(); }

std::size_t BrowserLoop::next_intersection_observer(std::size_t count) {
  const bool is_open = count > 1 && page_->profile.intersections_in_any_order;
  return is_open ? page_->timeline.choose(count, browser_rule::intersection_order) : 0;
}

void BrowserLoop::promise_rejected(Callback promise) { page_->rejections.rejected(promise); }
void BrowserLoop::promise_handled(Callback promise) { page_->rejections.handled(promise); }

void BrowserLoop::invoke(Callback callback, Queue queue, std::string_view api) {
  page_->stack.run_task({.job = run_.enqueue(callback, queue, api), .queue = queue}, browser_rule::direct_call);
}

void BrowserLoop::checkpoint() { page_->stack.checkpoint(); }
void BrowserLoop::report_error() { page_->stack.report_error(); }

}  // namespace tickwise
