#include "sim/node/sockets.hpp"

#include <algorithm>

namespace tickwise {

using namespace std::chrono_literals;

void Sockets::reset() {
  sockets_.clear();
  owners_.clear();
  followers_.clear();
  poll_ = 0;
}

void Sockets::fingerprint(Fingerprint& print) const {
  print.add(sockets_.size());
  for (const auto& [id, socket] : sockets_) {
    print.add(id);
    print.add(socket.events.size());
    for (const Entry& entry : socket.events) {
      print.add(entry.job);
      print.add(entry.ready);
      print.add_flags({reportable(socket, entry), entry.shares_poll});
    }
  }
}

// On loopback the system has usually done its part by the time that the call returns.
void Sockets::expect(SocketId socket, Callback callback, const SocketEvent& event) {
  Timeline& timeline = context_.timeline();
  timeline.spend({0us, 50us, 200us});
  const Job job = context_.run.enqueue(callback, Queue::io, event.api);
  const Instant ready = timeline.arrival(timeline.moment(), {Cost{}, Window::Lateness::latency});
  sockets_[socket].events.push_back({job, ready, poll_ + 1, event.accept && !context_.profile.accepts_one_a_poll});
  owners_.emplace(job.id, socket);
}

void Sockets::drop(SocketId socket) {
  const auto dropped = sockets_.extract(socket);
  if (!dropped) return;
  for (const Entry& entry : dropped.mapped().events) {
    owners_.erase(entry.job.id);
    context_.cancel(entry.job);
  }
}

void Sockets::add_contenders(std::vector<Contender>& contenders) const {
  const auto first = static_cast<std::ptrdiff_t>(contenders.size());
  for (const auto& [id, socket] : sockets_) {
    const Entry& entry = socket.events.front();
    if (reportable(socket, entry)) contenders.push_back({entry.ready, entry.job.id});
  }
  std::ranges::sort(contenders.begin() + first, contenders.end(), {}, &Contender::job);
}

Job Sockets::take(JobId job) {
  const auto socket = sockets_.find(owners_.extract(job).mapped());
  const Job taken = socket->second.events.front().job;
  socket->second.events.pop_front();
  socket->second.served_in = poll_;
  if (socket->second.events.empty()) sockets_.erase(socket);
  return taken;
}

}  // namespace tickwise
