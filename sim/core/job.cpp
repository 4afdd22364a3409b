#include "sim/core/job.hpp"

namespace tickwise {

std::string_view to_string(Queue queue) {
  switch (queue) {
    case Queue::script: return "script";
    case Queue::microtask: return "microtask";
    case Queue::timer: return "timer";
    case Queue::message: return "message";
    case Queue::listener: return "listener";
    case Queue::tick: return "tick";
    case Queue::pending: return "pending";
    case Queue::io: return "io";
    case Queue::immediate: return "immediate";
    case Queue::close: return "close";
    case Queue::input: return "input";
    case Queue::frame: return "frame";
    case Queue::observer: return "observer";
    case Queue::idle: return "idle";
    case Queue::network: return "network";
    case Queue::dom: return "dom";
    case Queue::scheduler: return "scheduler";
  }
  return {};
}

}  // namespace tickwise
