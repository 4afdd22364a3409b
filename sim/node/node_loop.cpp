#include "sim/node/node_loop.hpp"

#include "sim/core/input_error.hpp"
#include "sim/node/rules.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr Cost starting_the_loop{0us, 300us, 300us};
constexpr int most_pending_reruns = 8;

std::variant<ListTimers, LegacyTimers, UntimedTimers> make_timers(const NodeContext& context, NodeProcess& process,
                                                                  HandleQueues& handles, Timing timing) {
  if (timing == Timing::none) return UntimedTimers{context, process};
  if (context.profile.shared_timer_handle) return ListTimers{context, process};
  return LegacyTimers{context, process, handles};
}

}  // namespace

NodeLoop::NodeLoop(const NodeProfile& profile, Run& run, NodeProgram& program, Timing timing)
    : context_{profile, run, program, *this},
      process_(context_, immediates_),
      immediates_(context_, process_),
      handles_(context_, process_),
      timers_of_version_(make_timers(context_, process_, handles_, timing)),
      timers_(std::visit([](NodeTimers& timers) -> NodeTimers& { return timers; }, timers_of_version_)),
      poll_(context_, process_, timers_) {}

void NodeLoop::set_entry(Callback main, NodeEntry entry) {
  if (entry == NodeEntry::module && !context_.profile.has_modules) {
    throw Unsupported("node@" + std::to_string(context_.profile.major) + " has no ES modules; choose a newer host");
  }
  main_ = main;
  entry_ = entry;
}

void NodeLoop::start() {
  reset();
  run_entry();
}

void NodeLoop::run() {
  start();
  if (entry_ == NodeEntry::module && context_.profile.module_runs_in_poll && finish_iteration()) iterate();
  run_to_exit();
}

void NodeLoop::resume() {
  iterate();
  run_to_exit();
}

// Mirrors SpinEventLoopInternal in src/api/embed_helpers.cc.
void NodeLoop::run_to_exit() {
  do {
    run_until_dry();
    context_.run.phase("exit");
    process_.emit_before_exit();
  } while (alive());
  process_.finish();
}

// Mirrors uv_run in libuv's src/unix/core.c.
void NodeLoop::run_until_dry() {
  if (!alive()) return;  // An overdue unref'd timer must not fire.
  opening_ = true;
  run_timers();  // This early pass is why setTimeout(0) can beat setImmediate.
  opening_ = false;
  // Had its last timer not been due, this turn would not have followed that.
  if ((immediates_.size() != 0 || poll_.has_io()) && !alive()) context_.timeline().note_rival();
  iterate();
}

[[gnu::flatten]] void NodeLoop::iterate() {
  do {
    context_.run.begin_turn();
    context_.run.phase("pending");
    if (handles_.pending() != 0) handles_.run_pending();
    context_.run.phase("idle, prepare");
    poll_io();
  } while (finish_iteration());
}

// Unrolled, every libuv runs the phases in the same order. What 1.45 moved is the test for whether to go on.
bool NodeLoop::finish_iteration() {
  if (context_.profile.pending_runs_after_poll) {
    for (int rerun = 0; rerun < most_pending_reruns && handles_.pending() != 0; ++rerun) {
      context_.run.phase("pending");
      handles_.run_pending();
    }
  }
  context_.run.phase("check");
  immediates_.run_check_phase();
  context_.run.phase("close");
  handles_.run_close_callbacks();
  if (!context_.profile.timers_end_iteration && !alive()) return false;
  run_timers();
  return !context_.profile.timers_end_iteration || alive();
}

void NodeLoop::run_entry() {
  Run& run = context_.run;
  run.phase("main");
  const bool module = entry_ == NodeEntry::module;
  const Job job = run.enqueue(main_, Queue::script, module ? "module" : "script");
  const bool threw =
      run.call(job, Queue::script, module ? node_rule::module_body : node_rule::main_script) == Completion::threw;
  if (threw && !context_.profile.shared_timer_handle) {
    process_.abandon_drain();
  } else {
    if (threw) process_.report_uncaught();
    if (module) process_.run_microtasks();
    process_.drain();
  }
  context_.timeline().spend(starting_the_loop);
}

void NodeLoop::run_timers() {
  const Instant now = context_.timeline().read();
  context_.run.check_until(now);
  context_.run.phase("timers");
  timers_.run_due(now);
}

void NodeLoop::poll_io() {
  context_.run.phase("poll");
  const bool may_block = has_active_work() && !immediates_.keeps_alive() && !handles_.busy();
  if (poll_.run(may_block, immediates_.size() != 0)) return;
  context_.run.outcome().waits_for = "a server, socket or port is still open, so the process would never exit";
  context_.run.stop(End::idle);
}

void NodeLoop::reset() {
  context_.timeline().start(1ms);
  process_.reset();
  immediates_.reset();
  handles_.reset();
  timers_.reset();
  poll_.reset();
  opening_ = false;
}

bool NodeLoop::has_only_timers() const {
  return timers_.keeps_alive() && immediates_.size() == 0 && !handles_.busy() && !poll_.has_io() &&
         !process_.has_leftovers();
}

std::vector<std::string> NodeLoop::waiting() const {
  std::vector<std::string> phrases;
  add_waiting(phrases, process_.ticks_waiting(), "tick");
  add_waiting(phrases, timers_.size(), "timer");
  add_waiting(phrases, poll_.pool.size() + poll_.sockets.size() + handles_.pending(), "I/O callback");
  add_waiting(phrases, poll_.ports.messages(), "message");
  add_waiting(phrases, immediates_.size(), "immediate");
  add_waiting(phrases, handles_.closing(), "close callback");
  return phrases;
}

void NodeLoop::fingerprint(Fingerprint& print) const {
  context_.run.fingerprint(print);
  print.add(opening_ && context_.profile.timers_end_iteration);
  process_.fingerprint(print);
  immediates_.fingerprint(print);
  handles_.fingerprint(print);
  timers_.fingerprint(print);
  poll_.fingerprint(print);
}

}  // namespace tickwise
