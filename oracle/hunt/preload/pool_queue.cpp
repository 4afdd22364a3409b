#include "oracle/hunt/preload/pool_queue.hpp"

#include <netdb.h>

#include <cstddef>
#include <cstdlib>
#include <vector>

#include "oracle/hunt/preload/node_abi.hpp"

namespace tickwise::preload {
namespace {

struct PoolParts {
  pthread_mutex_t* lock = nullptr;
  pthread_cond_t* condition = nullptr;
  Link* queue = nullptr;
  Link* lookups = nullptr;
  Link* lookup_request = nullptr;  ///< It stands in the queue for all lookups.
};

/// A request of our own that is being queued.
struct Probe {
  const void* loop = nullptr;
  std::vector<void*> request;
  Link* known_queue = nullptr;
  PoolParts seen;
};

PoolParts pool;
PER_THREAD Probe* probe;

/// Once the request is alone in a queue, both links of its `Work` point to that queue.
void look_for_queue(pthread_mutex_t* lock) {
  const std::vector<void*>& words = probe->request;
  for (std::size_t at = 2; at + 2 < words.size(); ++at) {
    const bool is_work = words[at] == probe->loop && words[at - 1] != nullptr && words[at - 2] != nullptr;
    if (!is_work || words[at + 1] == nullptr || words[at + 1] != words[at + 2]) continue;
    auto* queue = static_cast<Link*>(words[at + 1]);
    if (queue->next != static_cast<const void*>(&words[at + 1]) || queue->next == queue) continue;
    probe->seen.lock = lock;
    probe->seen.queue = queue;
    if (probe->known_queue != nullptr) probe->seen.lookup_request = probe->known_queue->previous;
  }
}

PoolParts watch(abi::Loop* loop, abi::RequestType type, Link* known_queue, const std::function<void(void*)>& submit) {
  constexpr int attempts = 200;
  Probe watched{loop, {}, known_queue};
  // A signal comes only if a thread is idle, and the links tell only if the queue was empty.
  for (int attempt = 0; attempt < attempts; ++attempt) {
    watched.request.assign(NODE(uv_req_size)(type) / sizeof(void*) + 1, nullptr);
    watched.seen = {};
    probe = &watched;
    submit(watched.request.data());
    probe = nullptr;
    NODE(uv_run)(loop, 0);
    if (watched.seen.queue != nullptr && watched.seen.condition != nullptr) return watched.seen;
    real_sleep(attempt * 100us);
  }
  return {};
}

Work* last_of(Link* queue, const void* loop) {
  if (queue->is_empty()) return nullptr;
  auto* work = reinterpret_cast<Work*>(reinterpret_cast<char*>(queue->previous) - offsetof(Work, link));
  return work->loop == loop ? work : nullptr;
}

bool probe_pool() {
  std::vector<std::max_align_t> memory(NODE(uv_loop_size)() / sizeof(std::max_align_t) + 1);
  auto* loop = reinterpret_cast<abi::Loop*>(memory.data());
  if (NODE(uv_loop_init)(loop) != 0) return false;
  PoolParts found = watch(loop, abi::work_request, nullptr, [&](void* request) {
    NODE(uv_queue_work)
    (
        loop, request, [](void*) {}, nullptr);
  });
  const PoolParts for_lookups = watch(loop, abi::lookup_request, found.queue, [&](void* request) {
    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_family = AF_INET};
    const auto done = [](void*, int, void* addresses) { NODE(uv_freeaddrinfo)(addresses); };
    NODE(uv_getaddrinfo)(loop, request, done, nullptr, "0", &hints);  // With no host, it asks nobody.
  });
  NODE(uv_loop_close)(loop);
  if (found.lock == nullptr || for_lookups.lock != found.lock) return false;
  found.lookups = for_lookups.queue;
  found.lookup_request = for_lookups.lookup_request;
  pool = found;
  return true;
}

}  // namespace

bool find_pool() {
  static const bool is_found = probe_pool();
  return is_found;
}

bool is_pool_lock(pthread_mutex_t* mutex) {
  if (probe != nullptr) look_for_queue(mutex);
  return mutex == pool.lock;
}

bool is_pool_condition(pthread_cond_t* condition) {
  if (probe != nullptr) probe->seen.condition = condition;
  return condition == pool.condition;
}

int signal_for_real(pthread_cond_t* condition) {
#ifdef __x86_64__
  // Before glibc 2.36, a lookup with no version finds the function for an older layout of conditions.
  static std::atomic<void*> current;
  if (current == nullptr) current = ::dlvsym(RTLD_NEXT, "pthread_cond_signal", "GLIBC_2.3.2");
  return reinterpret_cast<decltype(&::pthread_cond_signal)>(current.load())(condition);
#else
  return REAL(pthread_cond_signal)(condition);
#endif
}

void with_pool_lock(const std::function<void()>& action) {
  ::pthread_mutex_lock(pool.lock);
  action();
  REAL(pthread_mutex_unlock)(pool.lock);
}

Work* newest_work_of(const void* loop) {
  Work* lookup = last_of(pool.lookups, loop);
  return lookup != nullptr ? lookup : last_of(pool.queue, loop);
}

bool is_last_in_queue(const void* loop) { return last_of(pool.queue, loop) != nullptr; }

Link* newest_exit_request() {
  // Only it and the request for lookups are static variables beside the queue.
  Link* last = pool.queue->previous;
  const auto distance = reinterpret_cast<std::intptr_t>(last) - reinterpret_cast<std::intptr_t>(pool.queue);
  return distance != 0 && std::abs(distance) < 1024 && last != pool.lookup_request ? last : nullptr;
}

void queue_for_real(Link& link) {
  pool.queue->take(link);
  signal_for_real(pool.condition);
}

}  // namespace tickwise::preload
