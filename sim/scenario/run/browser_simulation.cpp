// Scenario steps on a browser's loop.

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "sim/browser/browser_loop.hpp"
#include "sim/browser/rules.hpp"
#include "sim/scenario/run/simulations.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {
namespace {

/// What a callback with `Action::host` does. Its `data` holds this and a number.
enum class BrowserJob : std::uint8_t {
  start,
  press,    ///< With the click.
  release,  ///< With the click.
  deliver_message,
  notify_observers,
  fail_module,  ///< With the error.
};

/// The events that a page fires by itself, in the order of `page_event_names`.
enum class Fired : std::uint8_t {
  pointer_down,
  mouse_down,
  pointer_up,
  mouse_up,
  click,
  content_loaded,
  load,
  message,
  error,
  unhandled_rejection,
  rejection_handled,
};

TaskPriority task_priority(Priority priority) {
  if (priority == Priority::user_visible) return TaskPriority::user_visible;
  return priority == Priority::background ? TaskPriority::background : TaskPriority::user_blocking;
}

/// WebIDL drops the fraction of an integer option.
Duration whole_milliseconds(const Step& step) { return from_milliseconds(std::trunc(step.number)); }

class BrowserScenario final : public ScenarioProgram<BrowserProgram> {
 public:
  BrowserScenario(const Scenario& scenario, Host host, const Limits& limits)
      : ScenarioProgram(scenario, host, limits, {browser_rule::checkpoint}),
        source_(scenario.source),
        loop_(host, state(), *this),
        handles_(code().handles.size()),
        targets_(code().targets.size()) {
    std::ranges::transform(page_event_names, fired_.begin(),
                           [&](std::string_view name) { return code().event_named(name); });
  }

  const Outcome& run(Timeline& timeline, const Listeners& listeners) override {
    if (!listeners.resumes) reset();
    return state().execute(loop_, *this, timeline, listeners);
  }

  void save(Checkpoint& checkpoint) override {
    checkpoint.keep(*this);
    loop_.save(checkpoint);
  }

  void reset() {
    machine().reset();
    std::ranges::fill(handles_, Named{});
    for (TargetState& target : targets_) {
      target.closed = false;
      target.observers.clear();
    }
    event_ = nullptr;
    task_priority_ = Priority::user_visible;
    parsed_ = false;
  }

  void fingerprint(Fingerprint& print) const override {
    machine().fingerprint(print);
    for (const Named& named : handles_) {
      const bool is_idle = named.id != 0 && code().steps[named.step].verb == Verb::request_idle_callback;
      print.add(Callback{named.step, is_idle ? loop_.age_of_idle(named.id) : named.id});
    }
    for (const TargetState& target : targets_) {
      print.add(target.observers.size());
      for (const Named& observer : target.observers) print.add(Callback{observer.step, observer.id});
    }
  }

  /// A posted task and an idle callback set the priority that `yield` inherits.
  Completion call(Callback callback) override {
    const Step& step = code().steps[step_of(callback)];
    const bool idle = step.verb == Verb::request_idle_callback;
    if (!idle && step.verb != Verb::post_task) return machine().call(callback);
    if (!idle) task_priority_ = static_cast<Priority>(step.choice);
    machine().promises().set_priority(idle ? Priority::background : task_priority_);
    const Result result = machine().run_body(step_of(callback));
    machine().promises().set_priority(Priority::user_visible);
    if (idle && result.threw()) return machine().raise(result.value);
    task_result_ = result;
    return Completion::returned;
  }

  /// The promise of a posted task settles only after the microtasks that its callback queued.
  void release(Callback callback) override {
    if (action_of(callback) == Action::task) return conclude_task(callback);
    machine().release(callback);
  }

  CodeRef describe(Callback callback) override {
    const auto job = job_of<BrowserJob>(callback);
    if (action_of(callback) != Action::host || (job != BrowserJob::press && job != BrowserJob::release)) {
      return machine().describe(callback);
    }
    return {.site = source_.site(code().clicks[number_of(callback)].offset)};
  }

  std::optional<PageScript> parse() override {
    if (std::exchange(parsed_, true)) return std::nullopt;
    for (Index click = 0; click < code().clicks.size(); ++click) {
      loop_.add_input(code().clicks[click].at, lend_job(BrowserJob::press, Code::main, click), "mousedown");
      loop_.add_input(code().clicks[click].at, lend_job(BrowserJob::release, Code::main, click), "click");
    }
    return PageScript{lend_job(BrowserJob::start, Code::main),
                      code().module ? PageScript::Timing::deferred : PageScript::Timing::blocking};
  }

  [[nodiscard]] bool watches_loading() override {
    return type_of(Fired::content_loaded) != none || type_of(Fired::load) != none;
  }

  [[nodiscard]] bool may_see_timer_ids() const override {
    return std::ranges::find(code().handles, HandleKind::timer, &Handle::kind) != code().handles.end();
  }

  bool fire(const PageEvent& event) override {
    using Kind = PageEvent::Kind;
    switch (event.kind) {
      case Kind::error: dispatch(type_of(Fired::error), Code::window); break;
      case Kind::unhandled_rejection: dispatch(type_of(Fired::unhandled_rejection), Code::window); break;
      case Kind::rejection_handled: dispatch(type_of(Fired::rejection_handled), Code::window); break;
      case Kind::interactive: break;
      case Kind::content_loaded: dispatch(type_of(Fired::content_loaded), Code::document); break;
      case Kind::complete: dispatch(type_of(Fired::load), Code::window); break;
    }
    return true;
  }

  void raise(Callback promise) override { machine().raise(machine().promises()[promise.data].reason); }
  Callback keep_error() override { return {.data = machine().last_error()}; }
  void restore_error(Callback error) override { machine().raise(error.data); }

  Completion call_listener(Callback listener, Event& event) override {
    const Step& step = code().steps[step_of(listener)];
    if (step.once && step.name != none) handles_[step.name] = {};
    Event* const outer = std::exchange(event_, &event);
    const Completion completion = machine().call(listener);
    event_ = outer;
    return completion;
  }

  void queue_observer_microtask() override {
    Promises& promises = machine().promises();
    const Priority inherited = promises.priority();
    promises.set_priority(task_priority_);
    promises.enqueue(host_job(BrowserJob::notify_observers, mutating_));
    promises.set_priority(inherited);
  }

  void print(std::string_view text) override { loop_.print(text); }

  void rejected_without_handler(Index promise) override { loop_.promise_rejected(lend_promise(promise)); }
  void handled_after_rejection(Index promise) override { loop_.promise_handled(promise_handle(promise)); }

  Completion finish_module(Index error) override {
    if (error == none) return Completion::returned;
    if (!code().awaits_at_top_level) return machine().raise(error);
    // The body of such a module has a promise of its own, which passes the error on to the module's.
    machine().promises().enqueue(host_job(BrowserJob::fail_module, Code::main, error));
    return Completion::returned;
  }

  Completion call_host(Callback callback) override {
    switch (job_of<BrowserJob>(callback)) {
      case BrowserJob::start: return start();
      case BrowserJob::fail_module: return machine().raise(number_of(callback));
      case BrowserJob::press: fire_all({Fired::pointer_down, Fired::mouse_down}, callback); break;
      case BrowserJob::release: fire_all({Fired::pointer_up, Fired::mouse_up, Fired::click}, callback); break;
      case BrowserJob::deliver_message: dispatch(type_of(Fired::message), number_of(callback)); break;
      case BrowserJob::notify_observers: loop_.notify_observers(); break;
    }
    return Completion::returned;
  }

  Result perform(const Step& step, Index index) override {
    if (step.verb != Verb::set_timeout) return perform_other(step, index);
    return keep_handle(step, index, loop_.set_timeout(machine().lend(Action::body, index), machine().amount(step)));
  }

  [[gnu::noinline]] Result perform_other(const Step& step, Index index) {
    if (gives_promise(step.verb)) return Result::of(promise_from(step, index));
    const auto body = [&] { return machine().lend(Action::body, index); };
    WebId made = 0;
    switch (step.verb) {
      case Verb::set_interval: made = loop_.set_interval(body(), machine().amount(step)); break;
      case Verb::request_animation_frame: made = loop_.request_frame(body()); break;
      case Verb::request_idle_callback: made = loop_.request_idle(body(), whole_milliseconds(step)); break;
      case Verb::on: made = listen(step, index); break;
      case Verb::observe:
        made = loop_.add_observer(body());
        targets_[step.operand].observers.push_back({index, made});
        break;
      case Verb::clear: clear(step.name); break;
      case Verb::post_message: post(step.operand, index); break;
      case Verb::close_port:
        targets_[step.operand].closed = true;
        loop_.close_port(targets_[step.operand].port);
        break;
      case Verb::dispatch: dispatch(step.other, step.operand, step.bubbles); break;
      case Verb::stop_propagation: event_->stopped = true; break;
      case Verb::stop_immediate_propagation: event_->stopped_immediately = true; break;
      default: mutate(step.operand, index);
    }
    return keep_handle(step, index, made);
  }

 private:
  /// What a step has made.
  struct Named {
    Index step = none;
    WebId id = 0;
  };

  struct TargetState {
    WebId port = 0;
    bool closed = false;
    std::vector<Named> observers;
  };

  [[nodiscard]] Index type_of(Fired event) const { return fired_.at(static_cast<std::size_t>(event)); }

  /// Ends a step, and keeps what it has made under the name that its `as` gives.
  Result keep_handle(const Step& step, Index index, WebId made) {
    if (step.name != none && made != 0) handles_[step.name] = {index, made};
    return {};
  }

  [[gnu::noinline]] void conclude_task(Callback task) {
    task_priority_ = Priority::user_visible;
    machine().conclude(task.data, task_result_, step_of(task));
    machine().release(task);
  }

  Completion start() {
    for (Index target = 0; target < targets_.size(); ++target) {
      if (code().targets[target].kind == Target::Kind::port) targets_[target].port = loop_.open_port();
    }
    if (!code().module) return machine().call(callback_of(Action::body, Code::main));
    machine().start_module();
    return Completion::returned;
  }

  Index promise_from(const Step& step, Index index) {
    const Index promise = machine().promises().make(index);
    const Callback settle = lend_settler(step.verb == Verb::post_task ? Action::task : Action::fulfil, index, promise);
    if (step.verb == Verb::sleep) {
      loop_.set_timeout(settle, machine().amount(step));
    } else if (step.verb == Verb::fetch) {
      loop_.fetch(settle, Origin::network, pinned_latency(step));
    } else if (step.verb == Verb::yield) {
      loop_.post_task(settle, {task_priority(machine().promises().priority()), true});
    } else {
      loop_.post_task(settle, {task_priority(static_cast<Priority>(step.choice)), false, whole_milliseconds(step)});
    }
    return promise;
  }

  WebId listen(const Step& step, Index index) {
    // A named listener is one function, which a target takes only once.
    const bool there = step.name != none && handles_[step.name].id != 0;
    const WebId listener = there ? 0
                                 : loop_.add_listener(step.operand, step.other, machine().lend(Action::body, index),
                                                      {step.capture, step.once});
    if (code().targets[step.operand].kind == Target::Kind::port) loop_.start_port(targets_[step.operand].port);
    return listener;
  }

  void clear(Index name) {
    const Named named = std::exchange(handles_[name], {});
    if (named.id == 0) return;
    const Index target = code().steps[named.step].operand;
    switch (code().handles[name].kind) {
      case HandleKind::listener: return loop_.remove_listener(target, named.id);
      case HandleKind::frame: return loop_.cancel_frame(named.id);
      case HandleKind::idle: return loop_.cancel_idle(named.id);
      case HandleKind::observer:
        std::erase_if(targets_[target].observers, [&](const Named& observer) { return observer.id == named.id; });
        return loop_.drop_records(named.id);
      default: return loop_.clear_timer(named.id);
    }
  }

  void post(Index sender, Index index) {
    if (sender == Code::window) {
      return loop_.post_message(lend_job(BrowserJob::deliver_message, index, sender), Entry::steps);
    }
    if (targets_[sender].closed) return;
    const Index receiver = code().targets[sender].related;
    loop_.post_to_port(targets_[receiver].port, lend_job(BrowserJob::deliver_message, index, receiver), Entry::steps);
  }

  /// The next target on an event's path.
  [[nodiscard]] Index above(Index index) const {
    const Target& target = code().targets[index];
    if (target.kind == Target::Kind::element) return target.related == none ? Code::document : target.related;
    return target.kind == Target::Kind::document ? Code::window : none;
  }

  void dispatch(Index type, Index target, bool bubbles = true) {
    if (type == none) return;
    Event event{.type = type, .bubbles = bubbles, .at_node = above(target) != none, .name = code().events[type]};
    if (!event.at_node) return loop_.dispatch(event, {&target, 1});
    std::vector<TargetId> path;
    for (; target != none; target = above(target)) path.push_back(target);
    loop_.dispatch(event, path);
  }

  void fire_all(std::initializer_list<Fired> events, Callback click) {
    for (const Fired event : events) dispatch(type_of(event), code().clicks[number_of(click)].target);
  }

  /// DOM's "queue a mutation record": the element's own observers first, then those of its ancestors.
  void mutate(Index element, Index index) {
    mutating_ = index;
    loop_.invalidate();
    for (Index node = element; node != none; node = code().targets[node].related) {
      for (const Named& observer : targets_[node].observers) {
        if (node == element || code().steps[observer.step].subtree) loop_.record_mutation(observer.id);
      }
    }
  }

  const SourceText& source_;
  BrowserLoop loop_;
  std::vector<Named> handles_;
  std::vector<TargetState> targets_;
  std::array<Index, page_event_names.size()> fired_{};
  Event* event_ = nullptr;  ///< The event whose listener is running.
  Result task_result_;
  Priority task_priority_ = Priority::user_visible;  ///< Of the posted task that is running, with its microtasks.
  Index mutating_ = none;
  bool parsed_ = false;
};

}  // namespace

std::unique_ptr<Simulation> simulate_in_browser(const Scenario& scenario, Host host, const Limits& limits) {
  return std::make_unique<BrowserScenario>(scenario, host, limits);
}

}  // namespace tickwise::scenario
