#include "sim/browser/messages.hpp"

#include "sim/browser/page.hpp"

namespace tickwise::browser {

void Messages::post_to_window(Callback deliver, Entry entry) {
  const Task task{.lane = Lane::window_message,
                  .job = page_.run.enqueue(deliver, Queue::message, "postMessage"),
                  .queue = Queue::message,
                  .entry = entry};
  if (page_.profile.messages_wait_for_load && !page_.loading.is_done()) return held_.push(task);
  page_.scheduler.post(task);
}

void Messages::broadcast(Callback steps) {
  const Task task{.lane = Lane::dom,
                  .job = page_.run.enqueue(steps, Queue::message, "BroadcastChannel.postMessage"),
                  .queue = Queue::message,
                  .entry = Entry::steps};
  if (page_.profile.free_choice) return page_.scheduler.post(task);
  // An engine sends it by way of another process, which keeps the order.
  constexpr Cost round_trip{Duration{0}, Duration{500}, Duration{0}};
  const Instant back = page_.within(page_.timeline.read(), round_trip, Window::Lateness::latency);
  last_broadcast_ = page_.timeline.later_of(last_broadcast_.value_or(back), back);
  page_.scheduler.post_at(task, *last_broadcast_);
}

void Messages::page_loaded() {
  while (!held_.empty()) page_.scheduler.post(held_.pop());
}

WebId Messages::open_port() {
  ports_.push_back({.lane = page_.scheduler.new_private_lane()});
  return static_cast<WebId>(ports_.size());
}

void Messages::start_port(WebId id) {
  Port& port = ports_.at(id - 1);
  if (port.state != State::paused) return;
  port.state = State::started;
  queue_backlog(id, page_.profile.ports == PortBacklog::none);
}

void Messages::close_port(WebId id) {
  Port& port = ports_.at(id - 1);
  const bool was_started = std::exchange(port.state, State::closed) != State::paused;
  if (was_started && !page_.profile.closed_port_drops_messages) return;
  while (!port.backlog.empty()) page_.discard(port.backlog.pop());
}

void Messages::post_to_port(WebId id, Callback deliver, Entry entry) {
  Port& port = ports_.at(id - 1);
  if (port.state == State::closed) return page_.program.release(deliver);
  const bool none_waiting = port.queued == 0 && port.backlog.empty();
  port.backlog.push({.kind = Task::Kind::port_message,
                     .lane = port.lane,
                     .job = page_.run.enqueue(deliver, Queue::message, "MessagePort.postMessage"),
                     .queue = Queue::message,
                     .entry = entry,
                     .id = id});
  if (port.state == State::started && (none_waiting || page_.profile.ports == PortBacklog::none)) {
    queue_backlog(id, false);
  }
}

void Messages::queue_backlog(WebId id, bool all) {
  Port& port = ports_[id - 1];
  while (!port.backlog.empty()) {
    ++port.queued;
    page_.scheduler.post(port.backlog.pop());
    if (!all) return;
  }
}

void Messages::run(const Task& task) {
  --ports_[task.id - 1].queued;
  if (ports_[task.id - 1].state == State::closed && page_.profile.closed_port_drops_messages) {
    return page_.discard(task);
  }
  page_.stack.run_task(task, browser_rule::port_order);
  const bool together = page_.profile.ports == PortBacklog::together;
  if (together || ports_[task.id - 1].queued == 0) queue_backlog(task.id, together);
}

void Messages::fingerprint(Fingerprint& print) const {
  const auto add = [&print](const Fifo<Task>& tasks) {
    print.add(tasks.size());
    for (const Task& task : tasks) task.fingerprint(print);
  };
  add(held_);
  print.add(last_broadcast_);
  print.add(ports_.size());
  for (const Port& port : ports_) {
    print.add(port.state);
    add(port.backlog);
    if (port.queued != 0 && !port.backlog.empty()) print.note_awaited(port.backlog.front().job.id);
  }
}

}  // namespace tickwise::browser
