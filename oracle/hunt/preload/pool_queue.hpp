#pragma once

#include <pthread.h>

#include <functional>

#include "oracle/hunt/preload/pool_job.hpp"

// The private parts of libuv's pool: a lock, a condition, a queue, and a second queue for lookups of names.

namespace tickwise::preload {

/// Finds them by queuing requests and seeing what those are linked to. False if they are not as expected.
[[nodiscard]] bool find_pool();

/// The interposed functions must ask these of each lock that is released and each condition that is signalled.
[[nodiscard]] bool is_pool_lock(pthread_mutex_t* mutex);
[[nodiscard]] bool is_pool_condition(pthread_cond_t* condition);

int signal_for_real(pthread_cond_t* condition);
void with_pool_lock(const std::function<void()>& action);

// These need the lock.

/// The work at the end of either queue, if that is for `loop`.
[[nodiscard]] Work* newest_work_of(const void* loop);
[[nodiscard]] bool is_last_in_queue(const void* loop);
/// What libuv has queued to make its threads end, or null.
[[nodiscard]] Link* newest_exit_request();
void queue_for_real(Link& link);

}  // namespace tickwise::preload
