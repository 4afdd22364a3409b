#include "sim/node/message_ports.hpp"

#include <algorithm>
#include <utility>

#include "sim/node/rules.hpp"

namespace tickwise {

void MessagePorts::reset() {
  ports_.clear();
  order_.clear();
  unvisited_.clear();
  signalled_at_.reset();
  opened_ = 0;
}

void MessagePorts::fingerprint(Fingerprint& print) const {
  print.add(ports_.size());
  for (const std::list<PortId>* list : {&order_, &unvisited_}) {
    for (const PortId id : *list) {
      const auto found = ports_.find(id);
      if (found == ports_.end()) continue;
      const Port& port = found->second;
      print.add(id);
      print.add_flags({port.receiving, list == &unvisited_, port.signalled});
      print.add_all(port.messages);
    }
  }
  print.add(signalled_at_);
}

std::size_t MessagePorts::messages() const {
  std::size_t count = 0;
  for (const auto& [id, port] : ports_) count += port.messages.size();
  return count;
}

PortId MessagePorts::open() {
  ports_[opened_];
  order_.push_back(opened_);
  return opened_++;
}

MessagePorts::Port* MessagePorts::deliverable(PortId port) {
  const auto found = ports_.find(port);
  return found != ports_.end() && found->second.receiving && !found->second.messages.empty() ? &found->second : nullptr;
}

void MessagePorts::signal_if_deliverable(PortId port) {
  Port* const found = deliverable(port);
  if (found == nullptr) return;
  found->signalled = true;
  if (!signalled_at_) signalled_at_ = context_.timeline().moment();
}

void MessagePorts::post(PortId port, Callback deliver, std::string_view api) {
  const auto found = ports_.find(port);
  if (found == ports_.end()) return context_.program.release(deliver);
  found->second.messages.push(context_.run.enqueue(deliver, Queue::message, api));
  signal_if_deliverable(port);
}

void MessagePorts::post_close(PortId port, Callback close) {
  post(port, close, "port.close");
  if (const auto found = ports_.find(port); found != ports_.end())
    found->second.close = found->second.messages.back().id;
}

void MessagePorts::set_receiving(PortId port, bool receiving) {
  const auto found = ports_.find(port);
  if (found == ports_.end()) return;
  found->second.receiving = receiving;
  signal_if_deliverable(port);
}

void MessagePorts::close(PortId port) {
  const auto closed = ports_.extract(port);
  if (!closed) return;
  for (const Job& job : closed.mapped().messages) context_.cancel(job);
}

void MessagePorts::deliver() {
  while (!unvisited_.empty()) {
    const PortId id = unvisited_.front();
    if (ports_.contains(id)) {
      order_.splice(order_.end(), unvisited_, unvisited_.begin());
      visit(id);
    } else {
      unvisited_.pop_front();
    }
  }
  if (std::ranges::none_of(ports_, [](const auto& entry) { return entry.second.signalled; })) signalled_at_.reset();
}

void MessagePorts::visit(PortId id) {
  constexpr std::size_t least_limit = 1000;
  if (!std::exchange(ports_.at(id).signalled, false)) return;
  Port* port = deliverable(id);
  for (std::size_t left = port == nullptr ? 0 : std::max(port->messages.size(), least_limit);
       port != nullptr && left != 0; --left, port = deliverable(id)) {
    const Job job = port->messages.pop();
    if (job.id == port->close) {
      if (context_.call_once(job, Queue::message, node_rule::port) == Completion::threw) process_.abandon_drain();
    } else if (!process_.call_and_drain(job, Queue::message, node_rule::port)) {
      break;  // After a throw, the rest waits for the next poll.
    }
  }
  signal_if_deliverable(id);
}

}  // namespace tickwise
