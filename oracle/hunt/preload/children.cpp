#include "oracle/hunt/preload/children.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>
#include <tuple>
#include <utility>

#include "oracle/hunt/preload/clock_reads.hpp"
#include "oracle/hunt/preload/file_times.hpp"
#include "oracle/hunt/preload/idle.hpp"
#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/steps.hpp"
#include "oracle/hunt/preload/tasks.hpp"
#include "oracle/hunt/preload/turns.hpp"

namespace tickwise::preload {
namespace {

/// Carries a `Heritage` to a child process, and through any shell to the Nodes that it starts.
constexpr const char* heritage_variable = "TICKWISE_HUNT_PARENT";
/// Names the variables that were put back for a Node whose parent left them out. The agent hides them again.
constexpr const char* restored_variable = "TICKWISE_HUNT_RESTORED";
constexpr std::array needed_variables{run_folder_variable, agent_option_variable, "UV_USE_IO_URING", "LD_PRELOAD",
                                      "NODE_OPTIONS"};
constexpr std::size_t first_list = 3;
constexpr std::size_t node_options = 4;

struct Heritage {
  Clock* clock = nullptr;
  ScopeId id = no_scope;
  ScopeId parent = no_scope;
  int is_in_suite = 0;
};

bool preloaded = false;
std::array<const char*, needed_variables.size()> needed_values;
PER_THREAD bool expects_worker;
PER_THREAD Heritage forked;

Heritage next_heritage(Actor& actor) {
  const ScopeId parent = actor.scope.id;
  const std::size_t hash =
      std::hash<std::string>{}(std::to_string(parent) + '/' + std::to_string(actor.scope.children++));
  return {&actor.clock, static_cast<ScopeId>(hash) | 1U, parent, actor.is_in_suite ? 1 : 0};
}

Actor* become_actor(const Heritage& heritage, Seat* seat) {
  if (seat == nullptr) return nullptr;
  note_actor_thread();
  seat->thread = ::gettid();
  file_clock = heritage.clock;
  return this_actor = new Actor{*heritage.clock, *seat, heritage.parent, heritage.is_in_suite != 0};
}

void prepare_fork() {
  forked = {};
  if (Actor* actor = calling_actor()) {
    const Inside inside{*actor};
    check_computation(*actor);
    actor->clock.stirred = true;
    forked = next_heritage(*actor);
  }
}

void start_forked_child() {
  this_actor = nullptr;
  file_clock = nullptr;
}

void join_parents_clock() {
  const char* text = std::getenv(heritage_variable);
  Heritage heritage;
  pid_t opener = 0;
  if (text == nullptr ||
      std::sscanf(text, "%d:%u:%u:%d", &opener, &heritage.id, &heritage.parent, &heritage.is_in_suite) != 4)
    return;
  ::unsetenv(heritage_variable);
  heritage.clock = find_clock(opener);
  if (heritage.clock == nullptr) return;
  Seat* seat = heritage.clock->seat_of(::getpid());
  become_actor(heritage, seat != nullptr ? seat : heritage.clock->take_seat(heritage.id, ::getpid(), ::getpid()));
}

/// A test may give its child an environment of its own, and a package's script may set NODE_OPTIONS. Either would leave
/// that Node on the real clock.
void restore_variables() {
  std::string restored;
  for (std::size_t index = 0; index < needed_variables.size(); ++index) {
    const char* name = needed_variables[index];
    const char* given = std::getenv(name);
    const bool is_list = index >= first_list;
    if (given == nullptr) {
      ::setenv(name, needed_values[index], 1);
      restored.append(name).append(" ");
    } else if (is_list && std::strstr(given, needed_values[index]) == nullptr) {
      ::setenv(name, std::string{needed_values[index]}.append(" ").append(given).c_str(), 1);
    }
  }
  if (!restored.empty()) ::setenv(restored_variable, restored.c_str(), 1);
}

__attribute__((constructor)) void start_library() {
  if (NODE(uv_hrtime) == nullptr || NODE(napi_get_uv_event_loop) == nullptr || !open_run_files()) return;
  // The agent may have loaded it as an addon alone, in which case its functions replace none.
  if (!find_clock_reads()) return;
  preloaded = true;
  std::ranges::transform(needed_variables, needed_values.begin(), [](const char* name) {
    const char* value = std::getenv(name);
    return ::strdup(value == nullptr ? "" : value);
  });
  needed_values[node_options] = needed_values[1];  // Without the options that the user gave this process.
  restore_variables();
  ::pthread_atfork(prepare_fork, nullptr, start_forked_child);
  join_parents_clock();
}

struct WorkerStart {
  void* (*run)(void*);
  void* argument;
  Heritage heritage;
  Seat* seat;
};

void* run_worker(void* data) {
  const std::unique_ptr<WorkerStart> start{static_cast<WorkerStart*>(data)};
  const std::unique_ptr<Actor> actor{become_actor(start->heritage, start->seat)};
  void* result = start->run(start->argument);
  this_actor = nullptr;
  if (actor) leave_seat(actor->clock, actor->seat);
  return result;
}

}  // namespace

bool is_preloaded() { return preloaded; }

Actor* become_first_actor() {
  Clock* clock = open_clock();
  return clock == nullptr ? nullptr : become_actor({clock}, clock->take_seat(no_scope, ::getpid(), ::gettid()));
}

void expect_worker() { expects_worker = true; }

INTERPOSED int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*),
                              void* argument) noexcept {
  Actor* actor = calling_actor();
  if (actor != nullptr) actor->clock.stirred = true;
  if (actor == nullptr || !std::exchange(expects_worker, false))
    return REAL(pthread_create)(thread, attributes, run, argument);
  const Heritage heritage = next_heritage(*actor);
  auto* start = new WorkerStart{run, argument, heritage, actor->clock.take_seat(heritage.id, ::getpid(), 0)};
  Seat* seat = start->seat;
  const int error = REAL(pthread_create)(thread, attributes, run_worker, start);
  if (seat != nullptr && error == 0) seat->worker = *thread;
  if (seat != nullptr && error != 0) leave_seat(actor->clock, *seat);
  return error;
}

/// A Worker that has been told to stop needs turns in which to do so.
INTERPOSED int pthread_join(pthread_t thread, void** result) {
  if (Actor* actor = calling_actor()) {
    const Inside inside{*actor};
    const auto is_joined = [&](const Seat& seat) {
      return seat.state == Seat::State::playing && seat.process == ::getpid() && seat.worker == thread;
    };
    while (std::ranges::any_of(actor->clock.used_seats(), is_joined)) stall(*actor, 10us);
  }
  return REAL(pthread_join)(thread, result);
}

/// libuv calls this in the child, and its parent waits until then. So a Node has its seat from a fixed moment on.
INTERPOSED int execvp(const char* file, char* const arguments[]) noexcept {
  if (Clock* clock = forked.clock) {
    if (std::string_view{::basename(file)} == "node" || is_this_program(file)) {
      restore_variables();
      std::ignore = clock->take_seat(forked.id, ::getpid(), ::getpid());
    } else {
      clock->follow_real_time();
    }
    const std::string heritage = std::to_string(clock->opener_thread) + ':' + std::to_string(forked.id) + ':' +
                                 std::to_string(forked.parent) + ':' + std::to_string(forked.is_in_suite);
    if (std::getenv(run_folder_variable) != nullptr) ::setenv(heritage_variable, heritage.c_str(), 1);
  }
  return REAL(execvp)(file, arguments);
}

}  // namespace tickwise::preload
