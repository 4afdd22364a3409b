#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/host.hpp"
#include "sim/core/slots.hpp"
#include "sim/core/time.hpp"

namespace tickwise::scenario {

/// An index into one of the tables of `Code`.
using Index = std::uint32_t;
inline constexpr Index none = no_slot;

/// Counters stay within the integers that a JavaScript number holds exactly.
inline constexpr double max_counter = 9'007'199'254'740'991;
/// Keeps virtual time, in microseconds, far from overflow.
inline constexpr double max_milliseconds = 1e12;

enum class Verb : std::uint8_t {
  // Made by the compiler.
  function,      ///< Owns the body of `main` or of a named function.
  end_function,  ///< Ends a callback's body, or a list of promises or links.
  end_block,     ///< Ends a branch of the `if` at `operand`.
  end_repeat,
  end_try,  ///< Ends the `try` or the `catch` block of the step at `operand`.
  end_finally,
  print,  ///< A plain string.
  plain,  ///< `null` where a promise may stand.
  named,  ///< A name where a promise may stand.

  // Steps that give a promise.
  chain,  ///< Made by the compiler: the promise at `operand`, followed by the links at `body`.
  call,
  async,
  promise,  ///< `other` is the name by which it is settled.
  resolved,
  rejected,
  then,
  catch_rejection,
  finally,
  all,
  all_settled,
  race,
  any,
  sleep,
  post_task,
  yield,
  fetch,

  log,
  busy,
  repeat,
  branch,
  add,
  set,
  throw_error,
  try_block,
  return_value,
  await,
  queue_microtask,
  resolve,
  reject,

  set_timeout,
  set_interval,
  clear,
  on,
  post_message,
  close_port,

  next_tick,
  set_immediate,
  read_file,
  stat,
  close,
  connect_error,
  ref,
  unref,
  refresh,
  exit,
  exit_code,

  request_animation_frame,
  request_idle_callback,
  dispatch,
  stop_propagation,
  stop_immediate_propagation,
  observe,
  mutate,
};

/// Whether `as` names a promise, and the step may stand where one is wanted.
[[nodiscard]] constexpr bool gives_promise(Verb verb) { return verb >= Verb::chain && verb <= Verb::fetch; }

/// Whether the step gives no promise, and its meaning depends on the host.
[[nodiscard]] constexpr bool belongs_to_host(Verb verb) { return verb >= Verb::set_timeout; }

enum class Comparison : std::uint8_t { less, at_most, equal, unequal, at_least, greater };
enum class Priority : std::uint8_t { user_visible, user_blocking, background };

/// One compiled step. `vocabulary.cpp` says which key of each verb goes into which field.
/// A body is a run of steps that ends with one of the `end_` verbs, and is known by its first index.
struct Step {
  Verb verb = Verb::end_function;
  std::uint8_t choice = 0;  ///< A Comparison or a Priority.
  bool capture : 1 = false;
  bool once : 1 = false;
  bool subtree : 1 = false;
  bool bubbles : 1 = true;
  bool has_number : 1 = false;
  bool uses_event : 1 = false;  ///< A listener that stops its event.
  std::uint32_t offset = 0;     ///< Where it stands in the file.
  Index body = none;
  Index other = none;
  Index name = none;     ///< The handle or counter that it sets or acts on.
  Index operand = none;  ///< For an amount: the counter that stands in for `number`.
  double number = 0;
};

/// Part of a `log` line: text, then the value of a counter unless that is `none`.
struct Piece {
  Index start = 0;
  Index size = 0;
  Index counter = none;
};

enum class HandleKind : std::uint8_t { nothing, promise, timer, immediate, frame, idle, listener, observer };

/// A name given by `as`.
struct Handle {
  std::string name;
  HandleKind kind = HandleKind::nothing;
  Index definer = none;   ///< The first step that gives the name.
  bool deferred = false;  ///< A `promise` step gives it, so `resolve` and `reject` can use it.
};

/// Something that takes listeners.
struct Target {
  enum class Kind : std::uint8_t { process, window, document, element, port };

  std::string name;
  Kind kind = Kind::element;
  Index related = none;  ///< An element's parent element, or a port's peer.
};

struct Click {
  Duration at{};
  Index target = none;
  std::uint32_t offset = 0;
};

/// The hosts that have a step.
enum class Hosts : std::uint8_t { all, node, browser, all_but_node_10 };

[[nodiscard]] bool includes(Hosts hosts, Host host);

/// The first use of something that not every host has.
struct Need {
  std::string what;  ///< As in `the step "nextTick"`.
  Hosts hosts = Hosts::all;
  std::uint32_t offset = 0;
};

/// A checked and compiled scenario, which the interpreter runs and `export` prints.
struct Code {
  static constexpr Index main = 0;
  // The first entries of `targets`.
  static constexpr Index process = 0;
  static constexpr Index window = 1;
  static constexpr Index document = 2;

  /// It starts with one `function` step for each entry of `functions`.
  std::vector<Step> steps;
  /// For each step whose body only calls a function, the body of that function. Otherwise `none`.
  std::vector<Index> callees;
  std::vector<std::string> functions;  ///< The first is "main".
  std::string texts;
  std::vector<Piece> pieces;
  std::vector<std::string> counters;
  std::vector<Handle> handles;
  std::vector<Target> targets;  ///< A channel's ports are neighbours, the first port first.
  std::vector<std::string> events;
  std::vector<Click> clicks;  ///< In the order of their times.
  std::vector<Need> needs;
  bool module = false;
  bool awaits_at_top_level = false;
  bool leaves_loops = false;  ///< It has a step by which a `repeat` can end early or pause.

  /// `none` if no step names that event.
  [[nodiscard]] Index event_named(std::string_view name) const {
    const auto found = std::find(events.begin(), events.end(), name);
    return found == events.end() ? none : static_cast<Index>(found - events.begin());
  }

  /// The function that a body calls, if it does nothing else. Otherwise `none`.
  [[nodiscard]] Index sole_call(Index body) const {
    const bool sole = body != none && steps[body].verb == Verb::call && steps[body + 1].verb == Verb::end_function;
    return sole && steps[body].name == none ? steps[body].operand : none;
  }

  /// The line of a `print` step, with its line end, or the message of an error.
  [[nodiscard]] std::string_view text_of(const Step& step) const { return {texts.data() + step.operand, step.other}; }
  [[nodiscard]] std::string_view text_of(const Piece& piece) const { return {texts.data() + piece.start, piece.size}; }
};

}  // namespace tickwise::scenario
