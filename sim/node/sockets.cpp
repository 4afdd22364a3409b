#include "sim/node/sockets.hpp"

#include <algorithm>
#include <utility>

namespace tickwise {

using namespace std::chrono_literals;

void Sockets::reset() {
  sockets_.clear();
  owners_.clear();
  followers_.clear();
  places_.clear();
  next_places_.clear();
  cause_.reset();
  flags_.clear();
  unreferenced_.clear();
  poll_ = placed_ = 0;
}

[[gnu::noinline]] void Sockets::turn_over() {
  places_ = std::exchange(next_places_, {});
  flags_.clear();
}

void Sockets::fingerprint_flags(Fingerprint& print) const {
  print.add(flags_.size());
  for (const auto& [socket, flag] : flags_) {
    print.add(socket);
    print.add(flag);
  }
}

void Sockets::fingerprint(Fingerprint& print) const {
  print.add(cause_);
  fingerprint_flags(print);
  print.add(sockets_.size());
  for (const auto& [id, socket] : sockets_) {
    print.add(id);
    print.add(socket.events.size());
    for (const Entry& entry : socket.events) {
      print.add(entry.job);
      print.note_awaited(entry.job.id);
      print.add(entry.ready);
      print.add_flags({reportable(socket, entry), shares_poll(entry)});
    }
  }
}

void Sockets::expect(SocketId socket, Callback callback, const SocketEvent& event) {
  Timeline& timeline = context_.timeline();
  timeline.spend({0us, 50us, 200us});
  const Job job = context_.run.enqueue(callback, Queue::io, event.api);
  if (!cause_) cause_ = timeline.moment();
  const Instant ready = timeline.arrival(*cause_, window);
  sockets_[socket].events.push_back({job, ready, poll_ + 1, event.accept});
  owners_.emplace(job.id, socket);
}

void Sockets::set_referenced(SocketId socket, bool is_referenced) {
  if (is_referenced) {
    unreferenced_.erase(socket);
  } else {
    unreferenced_.insert(socket);
  }
}

std::optional<SocketId> Sockets::owner_of(JobId job) const {
  const auto owner = owners_.find(job);
  return owner == owners_.end() ? std::nullopt : std::optional{owner->second};
}

JobId Sockets::event_before(JobId job) const {
  const std::deque<Entry>& events = sockets_.at(owners_.at(job)).events;
  const auto event = std::ranges::find(events, job, [](const Entry& entry) { return entry.job.id; });
  return event == events.begin() ? 0 : std::prev(event)->job.id;
}

void Sockets::lower_flags(JobId last) {
  std::erase_if(flags_, [&](const auto& flag) {
    const auto socket = sockets_.find(flag.first);
    return socket == sockets_.end() || socket->second.events.front().job.id > last;
  });
}

void Sockets::drop(SocketId socket) {
  unreferenced_.erase(socket);
  const auto dropped = sockets_.extract(socket);
  if (!dropped) return;
  for (const Entry& entry : dropped.mapped().events) {
    owners_.erase(entry.job.id);
    context_.cancel(entry.job);
  }
}

Sockets::Place Sockets::place_of(JobId job) const {
  const SocketId socket = owners_.at(job);
  if (sockets_.at(socket).served_in == poll_) return {Place::Kind::being_served};
  const auto placed = places_.find(socket);
  return placed == places_.end() ? Place{Place::Kind::became_ready, job} : placed->second;
}

void Sockets::add_contenders(std::vector<Contender>& contenders) const {
  const auto first = static_cast<std::ptrdiff_t>(contenders.size());
  for (const auto& [id, socket] : sockets_) {
    const Entry& entry = socket.events.front();
    if (reportable(socket, entry)) contenders.push_back({entry.ready, entry.job.id});
  }
  std::ranges::sort(contenders.begin() + first, contenders.end(), {},
                    [this](const Contender& contender) { return place_of(contender.job); });
}

Job Sockets::take(JobId job) {
  const auto socket = sockets_.find(owners_.extract(job).mapped());
  const Job taken = socket->second.events.front().job;
  socket->second.events.pop_front();
  socket->second.served_in = poll_;
  next_places_[socket->first] = {Place::Kind::just_served, ++placed_};
  if (socket->second.events.empty()) sockets_.erase(socket);
  return taken;
}

}  // namespace tickwise
