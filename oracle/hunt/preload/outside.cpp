#include "oracle/hunt/preload/outside.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/tasks.hpp"

namespace tickwise::preload {
namespace {

/// One end of a TCP connection. An IPv4 address is mapped into IPv6.
struct Endpoint {
  in6_addr host{};
  std::uint16_t port = 0;  ///< 0 if it is no such end.

  explicit Endpoint(const sockaddr* address) {
    if (address->sa_family == AF_INET6) {
      host = reinterpret_cast<const sockaddr_in6*>(address)->sin6_addr;
    } else if (address->sa_family == AF_INET) {
      host.s6_addr32[2] = htonl(0xffff);
      host.s6_addr32[3] = reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr;
    } else {
      return;
    }
    port = ntohs(reinterpret_cast<const sockaddr_in*>(address)->sin_port);
  }

  static Endpoint of(int socket, decltype(&::getsockname) get) {
    sockaddr_storage address{};
    socklen_t size = sizeof address;
    get(socket, reinterpret_cast<sockaddr*>(&address), &size);
    return Endpoint{reinterpret_cast<sockaddr*>(&address)};
  }

  [[nodiscard]] bool is_local_to(const Endpoint& own) const {
    const bool is_ipv4_loopback = IN6_IS_ADDR_V4MAPPED(&host) && (host.s6_addr[12] == 127 || host.s6_addr32[3] == 0);
    return is_ipv4_loopback || IN6_IS_ADDR_UNSPECIFIED(&host) || IN6_ARE_ADDR_EQUAL(&host, &own.host);
  }
};

template <typename Value>
Value socket_option(int socket, int level, int name) {
  Value value{};
  socklen_t size = sizeof value;
  ::getsockopt(socket, level, name, &value, &size);
  return value;
}

pid_t peer_process(int socket) { return socket_option<ucred>(socket, SOL_SOCKET, SO_PEERCRED).pid; }

bool is_on_clock(const Clock& clock, int socket, const Endpoint& peer) {
  return clock.own_ports[peer.port] && peer.is_local_to(Endpoint::of(socket, ::getsockname));
}

/// A shell that only waits for Nodes on the clock needs no real time either.
bool is_on_clock(Clock& clock, pid_t process) {
  if (clock.seat_of(process) != nullptr || state_of(process) == TaskState::ended) return true;
  const std::vector<pid_t> children = children_of(process, process);
  return !children.empty() && name_of(process).ends_with("sh") &&
         std::ranges::all_of(children, [&](pid_t child) { return is_on_clock(clock, child); });
}

std::string outside_child(Clock& clock, pid_t child) {
  return is_on_clock(clock, child) ? "" : "the child process " + name_of(child);
}

std::string outside_connection(const Clock& clock, int socket) {
  if (socket_option<tcp_info>(socket, IPPROTO_TCP, TCP_INFO).tcpi_state == TCP_SYN_SENT) return "a new connection";
  const Endpoint peer = Endpoint::of(socket, ::getpeername);
  return peer.port == 0 || is_on_clock(clock, socket, peer) ? "" : "a connection to port " + std::to_string(peer.port);
}

std::string outside_pipe(Clock& clock, int pipe) {
  if (pipe <= STDERR_FILENO) return {};
  const pid_t peer = peer_process(pipe);
  if (peer == clock.runner || peer == clock.opener_process || (peer != 0 && is_on_clock(clock, peer))) return {};
  return "a pipe or socket of another process";
}

/// What a handle waits for outside the clock, or nothing.
std::string outside_of(Clock& clock, const abi::Handle* handle) {
  const abi::HandleType type = NODE(uv_handle_get_type)(handle);
  const bool is_awaited = NODE(uv_is_active)(handle) != 0 && NODE(uv_has_ref)(handle) != 0;
  if (type == abi::process) return is_awaited ? outside_child(clock, NODE(uv_process_get_pid)(handle)) : "";
  int descriptor = -1;
  if (NODE(uv_fileno)(handle, &descriptor) != 0) return {};
  if (type == abi::tcp) return outside_connection(clock, descriptor);
  if (!is_awaited) return {};
  if (type == abi::named_pipe) return outside_pipe(clock, descriptor);
  return type == abi::udp ? "a UDP socket" : type == abi::poll ? "a socket of the resolver or of an addon" : "";
}

/// The kernel's timers are real: with Nagle's algorithm, a second write could wait for one that delays an ACK.
void adopt_socket(Clock& clock, int socket) {
  const Endpoint own = Endpoint::of(socket, ::getsockname);
  if (own.port == 0) return;
  clock.own_ports[own.port] = true;
  const int on = 1;
  ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

}  // namespace

bool awaits_outside(Actor& actor, int epoll) {
  struct Search {
    Clock& clock;
    std::string found;
  } search{actor.clock, {}};
  if (std::ranges::find(actor.jobs, PoolJob::State::blocked, &PoolJob::state) != actor.jobs.end())
    search.found = "a pool job that blocked";
  // `spawnSync` runs a loop of its own.
  if (epoll >= 0 && epoll != NODE(uv_backend_fd)(actor.loop)) {
    for (const pid_t child : children_of(::getpid(), ::gettid())) {
      if (search.found.empty()) search.found = outside_child(actor.clock, child);
    }
  }
  const auto visit = [](abi::Handle* handle, void* data) {
    auto& [clock, found] = *static_cast<Search*>(data);
    if (found.empty()) found = outside_of(clock, handle);
  };
  NODE(uv_walk)(actor.loop, visit, &search);
  if (!search.found.empty()) record_outside(actor.scope.id, search.found);
  return !search.found.empty();
}

bool is_program_socket(const Clock& clock, int descriptor) {
  const int family = socket_option<int>(descriptor, SOL_SOCKET, SO_DOMAIN);
  return family == AF_UNIX ? peer_process(descriptor) != clock.runner : family == AF_INET || family == AF_INET6;
}

INTERPOSED int listen(int socket, int backlog) noexcept {
  const int result = REAL(listen)(socket, backlog);
  if (Actor* actor = calling_actor(); actor != nullptr && result == 0) adopt_socket(actor->clock, socket);
  return result;
}

INTERPOSED int connect(int socket, const sockaddr* address, socklen_t size) {
  const int result = REAL(connect)(socket, address, size);
  if (Actor* actor = calling_actor()) {
    const Inside inside{*actor};
    const Endpoint peer{address};
    if (peer.port != 0 && is_on_clock(actor->clock, socket, peer)) {
      adopt_socket(actor->clock, socket);
    } else if (peer.port != 0 ? Endpoint::of(socket, ::getpeername).port != 0
                              : result == 0 && !outside_pipe(actor->clock, socket).empty()) {
      actor->clock.follow_real_time();  // The peer's time counts from here.
    }
  }
  return result;
}

}  // namespace tickwise::preload
