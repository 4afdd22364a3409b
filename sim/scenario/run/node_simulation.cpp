// Scenario steps on Node's loop.

#include <algorithm>
#include <array>
#include <utility>

#include "sim/node/node_loop.hpp"
#include "sim/node/rules.hpp"
#include "sim/scenario/run/node_listeners.hpp"
#include "sim/scenario/run/simulations.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {
namespace {

/// What a callback with `Action::host` does. Its `data` holds this and a number.
enum class NodeJob : std::uint8_t {
  nothing,
  start,
  fail_module,  ///< With the error.
  rethrow,      ///< With the error.
  emit,
  close_port_handle,
  fail_to_connect,
  deliver_message,
  finish_closing,  ///< With the port.
  follow_peer,     ///< With the port whose peer has closed.
};

class NodeScenario final : public ScenarioProgram<NodeProgram> {
 public:
  NodeScenario(const Scenario& scenario, Host host, const Limits& limits)
      : ScenarioProgram(scenario, host, limits, {node_rule::microtask, node_profile(host).await_takes_one_tick}),
        loop_(node_profile(host), state(), *this),
        listeners_(code()),
        handles_(code().handles.size()),
        ports_(code().targets.size()),
        message_event_(code().event_named("message")) {
    loop_.set_entry(host_job(NodeJob::start, Code::main), code().module ? NodeEntry::module : NodeEntry::script);
    std::ranges::transform(process_event_names, process_events_.begin(),
                           [&](std::string_view name) { return code().event_named(name); });
  }

  const Outcome& run(Timeline& timeline, const Listeners& listeners) override {
    if (!listeners.resumes) reset();
    return state().execute(loop_, *this, timeline, listeners);
  }

  void save(Checkpoint& checkpoint) override { checkpoint.keep(*this); }

  void reset() {
    machine().reset();
    listeners_.clear();
    std::ranges::fill(handles_, Named{});
    std::ranges::fill(ports_, Port{});
    emitting_.clear();
    generations_left_ = 0;
  }

  void fingerprint(Fingerprint& print) const override {
    machine().fingerprint(print);
    listeners_.fingerprint(print);
    print.add(generations_left_);
    for (const Port& port : ports_) print.add_flags({port.referenced, port.closed, port.peer_closed});
    for (Index name = 0; name < handles_.size(); ++name) {
      const Named& named = handles_[name];
      print.add(named.step);
      if (named.step == none) continue;
      if (code().handles[name].kind == HandleKind::immediate) {
        loop_.immediates().fingerprint(print, named.immediate);
      } else {
        loop_.timers().fingerprint(print, named.timer);
        print.add(from_milliseconds(coerce_delay(named.delay)));
        print.add_flags({named.referenced, named.cleared, named.silenced});
      }
    }
  }

  std::optional<Callback> listeners(const ProcessEvent& event) override {
    const Index first = listeners_.first(Code::process, process_events_.at(static_cast<std::size_t>(event.kind))).step;
    return first == none ? std::nullopt : std::optional{lend_job(NodeJob::emit, first)};
  }

  void raise(Callback promise, bool /*wrap*/) override { machine().raise(machine().promises()[promise.data].reason); }

  void print(std::string_view text) override { loop_.process().print(text); }

  void rejected_without_handler(Index promise) override { loop_.process().promise_rejected(lend_promise(promise)); }
  void handled_after_rejection(Index promise) override { loop_.process().promise_handled(promise_handle(promise)); }

  Completion finish_module(Index error) override {
    loop_.process().set_entry_waiting(false);
    if (error == none) return Completion::returned;
    generations_left_ = loop_.profile().generations_after_module_throw + (code().awaits_at_top_level ? 1 : 0);
    pass_on_failure(error);
    return Completion::returned;
  }

  Completion call_host(Callback callback) override {
    const Index index = step_of(callback);
    const Index number = number_of(callback);
    switch (job_of<NodeJob>(callback)) {
      case NodeJob::nothing: break;
      case NodeJob::start: return start();
      case NodeJob::fail_module: pass_on_failure(number); break;
      case NodeJob::rethrow: return machine().raise(number);
      case NodeJob::emit: return emit(code().steps[index].other);
      case NodeJob::close_port_handle: call_port_listener(index); break;
      case NodeJob::fail_to_connect:
        loop_.handles().close_silently();
        loop_.process().next_tick(machine().lend(Action::body, index), "net.connect");
        break;
      case NodeJob::deliver_message: deliver(peer_of(code().steps[index].operand)); break;
      case NodeJob::finish_closing: tell_peer(peer_of(number), index); break;
      case NodeJob::follow_peer: close_port(number, index); break;
    }
    return Completion::returned;
  }

  Result perform(const Step& step, Index index) override {
    if (step.verb == Verb::next_tick) return next_tick(index);
    if (step.verb == Verb::set_timeout || step.verb == Verb::set_interval) return set_timer(step, index);
    return perform_other(step, index);
  }

  [[gnu::noinline]] Result perform_other(const Step& step, Index index) {
    const auto body = [&] { return machine().lend(Action::body, index); };
    switch (step.verb) {
      case Verb::set_immediate: {
        const ImmediateId immediate = loop_.immediates().set(body());
        if (step.name != none) handles_[step.name] = {.step = index, .immediate = immediate};
        break;
      }
      case Verb::sleep: {
        const Index promise = machine().promises().make(index);
        loop_.timers().set_timeout(lend_settler(Action::fulfil, index, promise), machine().amount(step));
        return Result::of(promise);
      }
      case Verb::read_file:
        loop_.pool().submit(body(), {"fs.readFile", loop_.profile().read_file_trips, pinned_latency(step)});
        break;
      case Verb::stat: loop_.pool().submit(body(), {"fs.stat", 1, pinned_latency(step)}); break;
      case Verb::close:
        // The handle is a MessagePort, on each version that has those.
        loop_.handles().close(loop_.profile().has_modules ? lend_job(NodeJob::close_port_handle, index) : body(),
                              "close");
        break;
      case Verb::connect_error: loop_.handles().defer(lend_job(NodeJob::fail_to_connect, index), "net.connect"); break;
      case Verb::clear: clear(step.name); break;
      case Verb::on: listen(step, index); break;
      case Verb::post_message: post(step.operand, index); break;
      case Verb::close_port: close_port(step.operand, index); break;
      case Verb::exit: loop_.process().exit(static_cast<int>(step.number));
      case Verb::exit_code: loop_.process().set_exit_code(static_cast<int>(step.number)); break;
      default: return use_handle(step, index);
    }
    return {};
  }

 private:
  /// The Timeout or Immediate object behind a name.
  struct Named {
    Index step = none;
    ImmediateId immediate = 0;
    TimerId timer;
    double delay = 0;
    bool referenced = true;
    bool cleared = false;
    bool silenced = false;  ///< Cleared after it had fired: `refresh` restarts it, but it has no callback.
  };

  struct Port {
    PortId id = 0;
    std::size_t waiting = 0;
    bool referenced = false;
    bool closed = false;
    bool peer_closed = false;
  };

  Completion start() {
    for (Index target = 0; target < ports_.size(); ++target) {
      if (code().targets[target].kind == Target::Kind::port) ports_[target].id = loop_.ports().open();
    }
    if (!code().module) return machine().call(callback_of(Action::body, Code::main));
    loop_.process().set_entry_waiting(true);
    machine().start_module();
    return Completion::returned;
  }

  /// A module's error passes through the promises of Node's loader, one generation of microtasks at a time.
  void pass_on_failure(Index error) {
    if (--generations_left_ > 0) {
      return machine().promises().enqueue(host_job(NodeJob::fail_module, Code::main, error));
    }
    machine().raise(error);
    loop_.process().report_uncaught(true);
  }

  [[gnu::noinline, gnu::flatten]] Result next_tick(Index index) {
    loop_.process().next_tick(machine().lend(Action::body, index));
    return {};
  }

  [[gnu::noinline]] Result set_timer(const Step& step, Index index) {
    const Callback body = machine().lend(Action::body, index);
    const double delay = machine().amount(step);
    NodeTimers& timers = loop_.timers();
    const TimerId timer =
        step.verb == Verb::set_timeout ? timers.set_timeout(body, delay) : timers.set_interval(body, delay);
    if (step.name != none) handles_[step.name] = {.step = index, .timer = timer, .delay = delay};
    return {};
  }

  void clear(Index name) {
    const Handle& handle = code().handles[name];
    Named& named = handles_[name];
    if (handle.kind == HandleKind::listener) return remove_listener(listeners_.last_of(handle.definer));
    if (named.step == none || named.silenced) return;
    if (handle.kind == HandleKind::immediate) return loop_.immediates().clear(named.immediate);
    (loop_.timers().active(named.timer) ? named.cleared : named.silenced) = true;
    loop_.timers().clear(named.timer);
  }

  /// `ref`, `unref` and `refresh`.
  Result use_handle(const Step& step, Index index) {
    const bool referenced = step.verb == Verb::ref;
    if (step.name == none) {
      set_referenced(ports_[step.operand], referenced);
      return {};
    }
    Named& named = handles_[step.name];
    if (named.step == none) return Result::error(index | undefined_flag);
    if (code().handles[step.name].kind == HandleKind::immediate) {
      loop_.immediates().set_ref(named.immediate, referenced);
      return {};
    }
    if (step.verb != Verb::refresh) {
      named.referenced = referenced;
    } else if (!loop_.timers().refresh(named.timer) && !named.cleared) {
      const Callback body =
          named.silenced ? lend_job(NodeJob::nothing, index) : machine().lend(Action::body, named.step);
      named.timer = loop_.timers().revive(body, named.delay);
    }
    loop_.timers().set_ref(named.timer, named.referenced);
    return {};
  }

  void listen(const Step& step, Index index) {
    machine().check_heap(listeners_.size());
    if (step.operand == Code::process) return listeners_.add(index);
    // A named listener is one function, which a port takes only once.
    if (step.name != none && listeners_.last_of(index).step != none) return;
    if (!has_listener(step.operand)) set_referenced(ports_[step.operand], true);
    listeners_.add(index);
    update_receiving(step.operand);
  }

  void remove_listener(NodeListeners::Listener listener) {
    if (!listeners_.remove(listener)) return;
    const Index target = code().steps[listener.step].operand;
    if (target == Code::process || has_listener(target)) return;
    set_referenced(ports_[target], false);
    update_receiving(target);
  }

  /// EventEmitter's `emit`, which calls a copy of the list.
  Completion emit(Index event) {
    const std::size_t base = emitting_.size();
    for (auto next = listeners_.first(Code::process, event); next.step != none;
         next = listeners_.first(Code::process, event, next.serial + 1)) {
      emitting_.push_back(next);
    }
    Completion completion = Completion::returned;
    for (std::size_t place = base; place < emitting_.size() && completion == Completion::returned; ++place) {
      const NodeListeners::Listener listener = emitting_[place];
      if (code().steps[listener.step].once) listeners_.remove(listener);
      completion = machine().call(callback_of(Action::body, listener.step));
    }
    emitting_.resize(base);
    return completion;
  }

  [[nodiscard]] Index peer_of(Index port) const { return code().targets[port].related; }
  [[nodiscard]] bool has_listener(Index port) const { return listeners_.first(port, message_event_).step != none; }

  void set_referenced(Port& port, bool referenced) {
    if (port.closed || std::exchange(port.referenced, referenced) == referenced) return;
    if (referenced) return loop_.handles().hold();
    loop_.handles().let_go();
  }

  /// A port with no listener still takes the news that its peer has closed, once nothing is ahead of that.
  void update_receiving(Index target) {
    const Port& port = ports_[target];
    loop_.ports().set_receiving(port.id, has_listener(target) || (port.peer_closed && port.waiting == 0));
  }

  void post(Index sender, Index index) {
    Port& receiver = ports_[peer_of(sender)];
    if (ports_[sender].closed || receiver.closed) return;
    ++receiver.waiting;
    loop_.ports().post(receiver.id, lend_job(NodeJob::deliver_message, index));
  }

  /// Node's EventTarget, which picks the next listener before it calls one.
  void deliver(Index port) {
    --ports_[port].waiting;
    for (auto listener = listeners_.first(port, message_event_); listener.step != none;) {
      const NodeListeners::Listener next = listeners_.first(port, message_event_, listener.serial + 1);
      if (code().steps[listener.step].once) remove_listener(listener);
      call_port_listener(listener.step);
      listener = next.step == none ? next : listeners_.first(port, message_event_, next.serial);
    }
    update_receiving(port);
  }

  /// An EventTarget catches what a listener throws, and throws it again from a tick.
  void call_port_listener(Index index) {
    if (machine().call(callback_of(Action::body, index)) == Completion::returned) return;
    loop_.process().next_tick(lend_job(NodeJob::rethrow, index, machine().last_error()), "rethrow");
  }

  void close_port(Index target, Index index) {
    Port& port = ports_[target];
    set_referenced(port, false);
    if (std::exchange(port.closed, true)) return;
    loop_.ports().close(port.id);
    loop_.handles().close(lend_job(NodeJob::finish_closing, index, target), "port.close");
  }

  void tell_peer(Index peer, Index index) {
    ports_[peer].peer_closed = true;
    loop_.ports().post_close(ports_[peer].id, lend_job(NodeJob::follow_peer, index, peer));
    update_receiving(peer);
  }

  NodeLoop loop_;
  NodeListeners listeners_;
  std::vector<Named> handles_;
  std::vector<Port> ports_;  ///< For each target.
  std::vector<NodeListeners::Listener> emitting_;
  std::array<Index, process_event_names.size()> process_events_{};  ///< By `ProcessEvent::Kind`.
  Index message_event_;
  int generations_left_ = 0;
};

}  // namespace

std::unique_ptr<Simulation> simulate_on_node(const Scenario& scenario, Host host, const Limits& limits) {
  return std::make_unique<NodeScenario>(scenario, host, limits);
}

}  // namespace tickwise::scenario
