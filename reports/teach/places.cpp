#include "reports/teach/places.hpp"

#include <array>

namespace tickwise {

QueueNames names_of(Queue queue) {
  switch (queue) {
    case Queue::script: return {"Scripts", "the list of scripts"};
    case Queue::microtask: return {"Microtasks", "the microtask queue"};
    case Queue::timer: return {"Timers", "the timer queue"};
    case Queue::message: return {"Messages", "the message queue"};
    case Queue::listener: return {"Listeners", "the list of listeners"};
    case Queue::tick: return {"Ticks", "the nextTick queue"};
    case Queue::pending: return {"Pending", "the pending queue"};
    case Queue::io: return {"I/O", "the list of I/O requests"};
    case Queue::immediate: return {"Immediates", "the immediate queue"};
    case Queue::close: return {"Closing", "the list of closing handles"};
    case Queue::input: return {"User input", "the input queue"};
    case Queue::frame: return {"Next frame", "the list for the next frame"};
    case Queue::observer: return {"Observers", "the observer queue"};
    case Queue::idle: return {"Idle", "the idle queue"};
    case Queue::network: return {"Network", "the networking queue"};
    case Queue::dom: return {"Page events", "the queue of page events"};
    case Queue::scheduler: return {"Scheduler", "the scheduler's queue"};
  }
  return {};
}

std::span<const std::string_view> stations_of(Family family) {
  static constexpr std::array<std::string_view, 5> node{"timers", "pending", "poll", "check", "close"};
  static constexpr std::array<std::string_view, 4> browser{"task", "microtasks", "render", "idle"};
  if (family == Family::node) return node;
  return browser;
}

std::string_view node_phase(Queue queue) {
  switch (queue) {
    case Queue::timer: return "timers";
    case Queue::pending: return "pending";
    case Queue::io:
    case Queue::message: return "poll";
    case Queue::immediate: return "check";
    case Queue::close: return "close";
    default: return {};
  }
}

std::string_view browser_station(Queue queue) {
  switch (queue) {
    case Queue::microtask: return "microtasks";
    case Queue::frame: return "render";
    case Queue::idle: return "idle";
    default: return "task";
  }
}

}  // namespace tickwise
