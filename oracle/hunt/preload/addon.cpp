// The library is also a Node-API addon, through which the agent tells it what only JavaScript can see.
// `agent/native.d.ts` describes each function. Times are in milliseconds, and truth is 1 or 0.

#include "oracle/hunt/preload/children.hpp"
#include "oracle/hunt/preload/idle.hpp"
#include "oracle/hunt/preload/pool_queue.hpp"
#include "oracle/hunt/preload/run_files.hpp"
#include "oracle/hunt/preload/steps.hpp"
#include "oracle/hunt/preload/turns.hpp"

namespace tickwise::preload {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

class Arguments {
 public:
  Arguments(abi::Env* env, abi::Call* call) : env_(env) {
    std::size_t count = values_.size();
    NODE(napi_get_cb_info)(env, call, &count, values_.data(), nullptr, &data_);
  }

  [[nodiscard]] abi::Env* env() const { return env_; }
  [[nodiscard]] void* data() const { return data_; }
  [[nodiscard]] abi::Value* value(std::size_t index) const { return values_[index]; }

  [[nodiscard]] double number(std::size_t index) const {
    double number = 0;
    NODE(napi_get_value_double)(env_, values_[index], &number);
    return number;
  }

  [[nodiscard]] Nanos span(std::size_t index) const { return std::chrono::round<Nanos>(Milliseconds{number(index)}); }

  [[nodiscard]] std::string text(std::size_t index) const {
    std::size_t size = 0;
    NODE(napi_get_value_string_utf8)(env_, values_[index], nullptr, 0, &size);
    std::string text(size, '\0');
    NODE(napi_get_value_string_utf8)(env_, values_[index], text.data(), size + 1, &size);
    return text;
  }

 private:
  abi::Env* env_;
  std::array<abi::Value*, 4> values_{};
  void* data_ = nullptr;
};

abi::Value* number_value(abi::Env* env, double number) {
  abi::Value* value = nullptr;
  NODE(napi_create_double)(env, number, &value);
  return value;
}

void name_delays_with(Actor& actor, abi::Env* env, abi::Value* function) {
  abi::Reference* kept = nullptr;
  NODE(napi_create_reference)(env, function, 1, &kept);
  NODE(napi_add_env_cleanup_hook)
  (
      env, [](void* data) { static_cast<Actor*>(data)->name_delay = {}; }, &actor);
  actor.name_delay = [env, kept](const PlanEntry& point, int socket) {
    abi::HandleScope* handles = nullptr;
    NODE(napi_open_handle_scope)(env, &handles);
    abi::Value* callee = nullptr;
    NODE(napi_get_reference_value)(env, kept, &callee);
    const std::array arguments{number_value(env, point.scope), number_value(env, static_cast<int>(point.kind)),
                               number_value(env, static_cast<double>(point.index)), number_value(env, socket)};
    NODE(napi_call_function)(env, callee, callee, arguments.size(), arguments.data(), nullptr);
    NODE(napi_close_handle_scope)(env, handles);
  };
}

double attach(const Arguments& arguments) {
  if (!is_preloaded()) return 0;
  Actor* actor = this_actor != nullptr ? this_actor : become_first_actor();
  if (actor == nullptr) return 0;
  const Inside inside{*actor};
  if (!find_pool()) return 0;
  NODE(napi_get_uv_event_loop)(arguments.env(), &actor->loop);
  actor->surveys = arguments.number(0) != 0;
  if (arguments.number(1) != 0) name_delays_with(*actor, arguments.env(), arguments.value(2));
  await_turn(*actor);
  actor->meter.skip();
  return 1;
}

/// A function that acts for the thread's actor. It does nothing while the library calls the agent.
template <double (*act)(Actor&, const Arguments&)>
double as_actor(const Arguments& arguments) {
  Actor* actor = calling_actor();
  if (actor == nullptr) return 0;
  const Inside inside{*actor};
  return act(*actor, arguments);
}

double enter(Actor& actor, const Arguments& arguments) {
  actor.is_in_suite |= arguments.number(1) != 0;
  enter_scope(actor, static_cast<ScopeId>(arguments.number(0)));
  return 0;
}

double point(Actor& actor, const Arguments& arguments) {
  const auto kind = static_cast<EntryKind>(arguments.number(0));
  const Nanos now = actor.clock.now();
  return Milliseconds{pass_point(actor, {kind, now, now + arguments.span(1), arguments.number(2) != 0})}.count();
}

double begin_callback(Actor& actor, const Arguments& /*none*/) {
  actor.reads_in_callback = actor.file_calls_in_callback = 0;
  take_step(actor, callback_step);
  return 0;
}

double request(Actor& actor, const Arguments& arguments) {
  take_step(actor, request_step);
  actor.next_job_is_internal = arguments.number(0) != 0;
  return 0;
}

double is_read_a_point(Actor& actor, const Arguments& /*none*/) {
  return actor.scope.id != no_scope && can_delay_clock_read(actor) ? 1 : 0;
}

double read_hrtime(Actor& actor, const Arguments& arguments) {
  step_to_clock_read(actor, hrtime_step, arguments.number(0) != 0);
  return 0;
}

double stall_for(Actor& actor, const Arguments& arguments) {
  stall(actor, arguments.span(0));
  return 0;
}

double points_passed(Actor& actor, const Arguments& arguments) {
  return static_cast<double>(actor.scope.points[static_cast<std::size_t>(arguments.number(0))]);
}

double record_callback(Actor& actor, const Arguments& arguments) {
  const auto whole = [&](std::size_t index) { return static_cast<std::int64_t>(arguments.number(index)); };
  record_numbers("callback", {actor.scope.id, whole(0), whole(1), actor.clock.now() / 1us, whole(2)});
  return 0;
}

double expect_runner_to_answer(Actor& actor, const Arguments& /*none*/) {
  actor.clock.runner_answers = true;
  return 0;
}

struct Function {
  const char* name;
  double (*body)(const Arguments&);
};

PER_THREAD int agent_loads;

constexpr std::array functions{
    Function{"countLoad", [](const Arguments&) -> double { return ++agent_loads; }},
    Function{"attach", attach},
    Function{"enter", as_actor<enter>},
    Function{"point", as_actor<point>},
    Function{"beginCallback", as_actor<begin_callback>},
    Function{"request", as_actor<request>},
    Function{"isReadAPoint", as_actor<is_read_a_point>},
    Function{"readHrtime", as_actor<read_hrtime>},
    Function{"stall", as_actor<stall_for>},
    Function{"pointsPassed", as_actor<points_passed>},
    Function{"recordCallback", as_actor<record_callback>},
    Function{"expectRunnerToAnswer", as_actor<expect_runner_to_answer>},
    Function{"expectWorker", [](const Arguments&) { return expect_worker(), 0.0; }},
    Function{"record", [](const Arguments& arguments) { return record(arguments.text(0)), 0.0; }},
    Function{"now", [](const Arguments&) { return Milliseconds{this_actor->clock.now()}.count(); }},
    Function{"delayed", [](const Arguments&) { return Milliseconds{this_actor->clock.delayed.load()}.count(); }},
    Function{"wallOffset", [](const Arguments&) { return Milliseconds{this_actor->clock.wall_offset.load()}.count(); }},
    Function{"clockReads", [](const Arguments&) { return static_cast<double>(this_actor->clock_reads); }},
    Function{"inheritedScope", [](const Arguments&) -> double { return this_actor ? this_actor->seat.id.load() : 0; }},
    Function{"parentScope", [](const Arguments&) -> double { return this_actor ? this_actor->parent : 0; }},
    Function{"isInSuite", [](const Arguments&) -> double { return this_actor && this_actor->is_in_suite ? 1 : 0; }},
};

abi::Value* call_function(abi::Env* env, abi::Call* call) {
  const Arguments arguments{env, call};
  return number_value(env, static_cast<const Function*>(arguments.data())->body(arguments));
}

}  // namespace

INTERPOSED abi::Value* napi_register_module_v1(abi::Env* env, abi::Value* exports) {
  for (const Function& function : functions) {
    abi::Value* value = nullptr;
    NODE(napi_create_function)(env, function.name, SIZE_MAX, call_function, const_cast<Function*>(&function), &value);
    NODE(napi_set_named_property)(env, exports, function.name, value);
  }
  return exports;
}

}  // namespace tickwise::preload
