#include "sim/scenario/vocabulary.hpp"

#include <algorithm>

namespace tickwise::scenario {
namespace {

constexpr Key required(Key key) {
  key.required = true;
  return key;
}

namespace option {

constexpr Key as{"as", Type::handle, "A name for what the step makes, by which later steps refer to it."};
constexpr Key promise_name = required({"as", Type::handle, "The name by which `resolve` and `reject` settle it."});
constexpr Key chain{"chain", Type::links, "`then`, `catch` and `finally` steps, each on the result of the one before."};
constexpr Key of{"of", Type::promise, "The promise to react to.", &Step::operand};
constexpr Key on_rejected{"onRejected", Type::promise_callback, "The second argument of `then`.", &Step::other};
constexpr Key with{"with", Type::promise, "A promise whose fate it takes on.", &Step::operand};
constexpr Key reason = required({"reason", Type::message, "The message of the Error."});
constexpr Key delay{"delay", Type::delay, "Milliseconds, or a counter. The default is 0."};
constexpr Key task_delay{"delay", Type::milliseconds, "Milliseconds before the task is queued."};
constexpr Key latency{"latency", Type::milliseconds, "Pins how many milliseconds it takes."};
constexpr Key timeout{"timeout", Type::milliseconds, "Milliseconds after which it runs even if the page is busy."};
constexpr Key priority{"priority", Type::priority, "The default is user-visible."};
constexpr Key block = required({"do", Type::block, "The steps to run."});
constexpr Key otherwise{"else", Type::block, "The steps to run if it does not hold.", &Step::other};
constexpr Key catch_block{"catch", Type::block, "The steps to run if an error is thrown.", &Step::other};
constexpr Key finally_block{"finally", Type::block, "The steps to run afterwards in any case.", &Step::operand};
constexpr Key by{"by", Type::integer, "A whole number, or a counter. The default is 1."};
constexpr Key modulo{"modulo", Type::modulus, "Keeps the remainder of the sum, as `%` does."};
constexpr Key to = required({"to", Type::integer, "A whole number, or a counter."});
constexpr Key listened =
    required({"target", Type::listened_target, "An element, a port, window, document or process."});
constexpr Key dispatched = required({"target", Type::dom_target, "An element, window or document."});
constexpr Key listener = required({"do", Type::listener_body, "The listener."});
constexpr Key observer = required({"do", Type::callback, "The observer's callback."});
constexpr Key capture{"capture", Type::capture, "Listens on the way down to the target."};
constexpr Key once{"once", Type::once, "Removes the listener just before its first call."};
constexpr Key subtree{"subtree", Type::subtree, "Also observes the elements inside it."};
constexpr Key bubbles{"bubbles", Type::bubbles, "Whether the event bubbles. The default is true."};

}  // namespace option

using Options = std::array<const Key*, VerbEntry::max_options>;

constexpr VerbEntry step(Verb verb, Key key, Hosts hosts = Hosts::all, Options options = {}) {
  return {verb, key, hosts, HandleKind::nothing, options};
}

/// A step whose result `as` can name.
constexpr VerbEntry maker(Verb verb, Key key, Hosts hosts, HandleKind gives, Options options = {}) {
  *std::find(options.begin(), options.end(), nullptr) = &option::as;
  return {verb, key, hosts, gives, options};
}

constexpr VerbEntry promised(Verb verb, Key key, Hosts hosts = Hosts::all, const Key* first = nullptr,
                             const Key* second = nullptr) {
  return {verb, key, hosts, HandleKind::promise, {&option::as, &option::chain, first, second}};
}

using enum Hosts;

constexpr std::array verbs{
    step(Verb::log, {"log", Type::line, "Prints a line, with each {counter} filled in."}),
    step(Verb::busy, {"busy", Type::span, "Blocks the thread for that many milliseconds."}),
    promised(Verb::call, {"call", Type::function, "Calls one of `functions`, and gives what it returns."}),
    step(Verb::repeat, {"repeat", Type::count, "Runs `do` that many times."}, all, {&option::block}),
    step(Verb::branch, {"if", Type::condition, "Compares a counter with a number or another counter."}, all,
         {&option::block, &option::otherwise}),
    step(Verb::add, {"add", Type::counter, "Adds to a counter. Counters are global and start at 0."}, all,
         {&option::by, &option::modulo}),
    step(Verb::set, {"set", Type::counter, "Sets a counter."}, all, {&option::to}),
    step(Verb::throw_error, {"throw", Type::message, "Throws an Error with this message."}),
    step(Verb::try_block, {"try", Type::block, "A try statement, with `catch`, `finally` or both."}, all,
         {&option::catch_block, &option::finally_block}),
    step(Verb::return_value, {"return", Type::promise, "Returns a plain value (null) or a promise.", &Step::operand}),
    step(Verb::await, {"await", Type::promise, "Awaits a plain value (null) or a promise.", &Step::operand}),

    step(Verb::queue_microtask, {"queueMicrotask", Type::callback, "Queues a microtask."}, all_but_node_10),
    promised(Verb::async, {"async", Type::async_body, "Calls an async function."}),
    VerbEntry{Verb::promise,
              {"promise", Type::callback, "new Promise(), with these steps as its executor."},
              all,
              HandleKind::promise,
              {&option::promise_name, &option::chain}},
    step(Verb::resolve, {"resolve", Type::deferred, "Resolves the promise of a `promise` step."}, all, {&option::with}),
    step(Verb::reject, {"reject", Type::deferred, "Rejects the promise of a `promise` step."}, all, {&option::reason}),
    promised(Verb::resolved, {"resolved", Type::promise, "Promise.resolve().", &Step::operand}),
    promised(Verb::rejected, {"rejected", Type::message, "Promise.reject() of an Error with this message."}),
    promised(Verb::then, {"then", Type::promise_callback, "then() on `of`, or else on Promise.resolve()."}, all,
             &option::of, &option::on_rejected),
    promised(Verb::catch_rejection, {"catch", Type::promise_callback, "catch() on `of`."}, all, &option::of),
    promised(Verb::finally, {"finally", Type::promise_callback, "finally() on `of`."}, all, &option::of),
    promised(Verb::all, {"all", Type::promises, "Promise.all()."}),
    promised(Verb::all_settled, {"allSettled", Type::promises, "Promise.allSettled()."}, all_but_node_10),
    promised(Verb::race, {"race", Type::promises, "Promise.race()."}),
    promised(Verb::any, {"any", Type::promises, "Promise.any()."}, all_but_node_10),

    maker(Verb::set_timeout, {"setTimeout", Type::callback, "Sets a timer."}, all, HandleKind::timer, {&option::delay}),
    maker(Verb::set_interval, {"setInterval", Type::callback, "Sets a timer that repeats."}, all, HandleKind::timer,
          {&option::delay}),
    promised(Verb::sleep, {"sleep", Type::delay, "A promise that setTimeout resolves after that many milliseconds."}),
    step(Verb::clear, {"clear", Type::clearable, "Cancels a named callback, or removes a listener or an observer."}),
    maker(Verb::on, {"on", Type::event, "Listens for an event."}, all, HandleKind::listener,
          {&option::listened, &option::listener, &option::capture, &option::once}),
    step(Verb::post_message, {"postMessage", Type::message_target, "Posts from a port to its peer, or to window."}),
    step(Verb::close_port, {"closePort", Type::port, "Closes a port."}),

    step(Verb::next_tick, {"nextTick", Type::callback, "process.nextTick()."}, node),
    maker(Verb::set_immediate, {"setImmediate", Type::callback, "Queues a callback for the check phase."}, node,
          HandleKind::immediate),
    step(Verb::read_file, {"readFile", Type::callback, "fs.readFile() of a small file."}, node, {&option::latency}),
    step(Verb::stat, {"stat", Type::callback, "fs.stat(), which is a single job of the thread pool."}, node,
         {&option::latency}),
    step(Verb::close, {"close", Type::callback, "Closes a live handle; the callback runs in the close phase."}, node),
    step(Verb::connect_error,
         {"connectError", Type::callback, "A connection that fails at once, which the pending phase reports."}, node),
    step(Verb::ref, {"ref", Type::referable, "Lets a timer, an immediate or a port keep the process alive."}, node),
    step(Verb::unref, {"unref", Type::referable, "Stops a timer, an immediate or a port keeping the process alive."},
         node),
    step(Verb::refresh, {"refresh", Type::timer, "Restarts a timer, even one that has fired."}, node),
    step(Verb::exit, {"exit", Type::exit_code, "process.exit()."}, node),
    step(Verb::exit_code, {"exitCode", Type::exit_code, "Sets process.exitCode."}, node),

    maker(Verb::request_animation_frame, {"requestAnimationFrame", Type::callback, "Runs in the next frame."}, browser,
          HandleKind::frame),
    maker(Verb::request_idle_callback, {"requestIdleCallback", Type::callback, "Runs when the page is idle."}, browser,
          HandleKind::idle, {&option::timeout}),
    step(Verb::dispatch, {"dispatch", Type::event, "Dispatches an event from script."}, browser,
         {&option::dispatched, &option::bubbles}),
    step(Verb::stop_propagation, {"stopPropagation", Type::nothing, "Keeps the event from further targets."}, browser),
    step(Verb::stop_immediate_propagation,
         {"stopImmediatePropagation", Type::nothing, "Keeps the event from all further listeners."}, browser),
    maker(Verb::observe, {"observe", Type::element, "A MutationObserver of an element's attributes."}, browser,
          HandleKind::observer, {&option::observer, &option::subtree}),
    step(Verb::mutate, {"mutate", Type::element, "Changes an attribute of an element."}, browser),
    promised(Verb::post_task, {"postTask", Type::promise_callback, "scheduler.postTask()."}, browser, &option::priority,
             &option::task_delay),
    promised(Verb::yield, {"yield", Type::nothing, "scheduler.yield()."}, browser),
    promised(Verb::fetch, {"fetch", Type::optional_callback, "fetch().then(), or with null the bare fetch()."}, browser,
             &option::latency),
};

constexpr std::array top_level{
    TopLevelKey{"main", "The program.", R"({"$ref": "#/definitions/body"})"},
    TopLevelKey{"title", "One line that says what the scenario shows.", R"({"type": "string"})"},
    TopLevelKey{"description", "More about it.", R"({"type": "string"})"},
    TopLevelKey{"hosts", "The hosts that it is meant for. The first is the default.",
                R"({"type": "array", "items": {"$ref": "#/definitions/host"}})"},
    TopLevelKey{"entry", "Whether `main` is a script, the default, or an ES module.",
                R"({"enum": ["script", "module"]})"},
    TopLevelKey{"slack", "How many milliseconds the process may stall between two sleeps, or \"any\".",
                R"({"anyOf": [{"type": "number", "minimum": 0}, {"const": "any"}]})"},
    TopLevelKey{"until", "The virtual millisecond after which no callback starts.",
                R"({"type": "number", "minimum": 0})"},
    TopLevelKey{"seeds", "Seeds whose orders a golden file pins.",
                R"({"type": "array", "items": {"type": "integer", "minimum": 0}})"},
    TopLevelKey{"functions", "Bodies by name, for `call`.",
                R"({"type": "object", "additionalProperties": {"$ref": "#/definitions/body"}})"},
    TopLevelKey{"elements", "The page's elements: each name with its parent's name, or null.",
                R"({"type": "object", "additionalProperties": {"type": ["string", "null"]}})"},
    TopLevelKey{"channels", "Message channels, each as the names of its two ports.",
                R"({"type": "array",
                    "items": {"type": "array", "items": {"type": "string"}, "minItems": 2, "maxItems": 2}})"},
    TopLevelKey{"input", "Real clicks by the user.",
                R"({"type": "array", "items": {"type": "object", "required": ["at", "click"],
                    "properties": {"at": {"type": "number", "minimum": 0}, "click": {"type": "string"}},
                    "additionalProperties": false}})"},
    TopLevelKey{"expect", "For each host, its exact set of legal orders, each as a list of lines.",
                R"({"type": "object", "propertyNames": {"$ref": "#/definitions/host"}, "additionalProperties":
                    {"type": "array", "minItems": 1, "items": {"type": "array", "items": {"type": "string"}}}})"},
    TopLevelKey{"version", "The version of the format.", R"({"const": 1})"},
    TopLevelKey{"$schema", "Where an editor finds this schema.", R"({"type": "string"})"},
};

constexpr std::array<std::string_view, 1> port_events{"message"};
constexpr std::size_t element_event_count = 5;
constexpr std::size_t document_event_count = 6;

}  // namespace

std::span<const Key* const> VerbEntry::options() const {
  return {option_slots.begin(), std::find(option_slots.begin(), option_slots.end(), nullptr)};
}

const Key* VerbEntry::option(std::string_view name) const {
  for (const Key* candidate : options()) {
    if (candidate->name == name) return candidate;
  }
  return nullptr;
}

std::span<const VerbEntry> verb_entries() { return verbs; }

const VerbEntry* find_verb(std::string_view name) {
  for (const VerbEntry& entry : verbs) {
    if (entry.key.name == name) return &entry;
  }
  return nullptr;
}

const VerbEntry* find_verb(Verb verb) {
  for (const VerbEntry& entry : verbs) {
    if (entry.verb == verb) return &entry;
  }
  return nullptr;
}

std::span<const TopLevelKey> top_level_keys() { return top_level; }

std::span<const std::string_view> host_events(Target::Kind kind) {
  switch (kind) {
    case Target::Kind::process: return process_event_names;
    case Target::Kind::port: return port_events;
    case Target::Kind::element: return std::span{page_event_names}.first(element_event_count);
    case Target::Kind::document: return std::span{page_event_names}.first(document_event_count);
    case Target::Kind::window: break;
  }
  return page_event_names;
}

bool includes(Hosts hosts, Host host) {
  if (hosts == all_but_node_10) return host.name != "node@10";
  return hosts == all || (hosts == node) == (host.family == Family::node);
}

std::string_view to_string(Hosts hosts) {
  constexpr std::array<std::string_view, 4> phrases{"on every host", "only in Node", "only in browsers",
                                                    "in browsers and from node@18 on"};
  return phrases.at(static_cast<std::size_t>(hosts));
}

}  // namespace tickwise::scenario
