#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "sim/scenario/code.hpp"

namespace tickwise::scenario {

/// What a key of a step takes.
enum class Type : std::uint8_t {
  nothing,  ///< null.
  line,     ///< Text with counters in braces.
  message,  ///< An error's text.

  block,              ///< A body that runs in place.
  callback,           ///< The body of a function whose result is ignored.
  promise_callback,   ///< The body of a function that may return a promise.
  optional_callback,  ///< The same, or null.
  async_body,
  listener_body,

  delay,         ///< Any number, or a counter.
  span,          ///< Milliseconds, or a counter.
  count,         ///< A whole number from 0, or a counter.
  integer,       ///< A whole number, or a counter.
  milliseconds,  ///< No counter.
  modulus,
  exit_code,
  condition,
  priority,
  capture,
  once,
  subtree,
  bubbles,

  counter,  ///< Defines it.
  handle,   ///< Defines it.
  function,
  clearable,
  referable,
  timer,
  deferred,
  event,
  listened_target,
  dom_target,
  element,
  message_target,
  port,

  promise,  ///< null, a name, or a step that gives a promise.
  promises,
  links,
};

struct Key {
  std::string_view name;
  Type type = Type::nothing;
  std::string_view description;
  Index Step::*slot = &Step::body;  ///< Where a body or a promise goes.
  bool required = false;
};

/// One kind of step. The reader, its messages, the host check and the JSON Schema all come from these.
struct VerbEntry {
  static constexpr std::size_t max_options = 5;

  Verb verb = Verb::log;
  Key key;
  Hosts hosts = Hosts::all;
  HandleKind gives = HandleKind::nothing;  ///< What `as` names.
  std::array<const Key*, max_options> option_slots{};

  [[nodiscard]] std::span<const Key* const> options() const;
  [[nodiscard]] const Key* option(std::string_view name) const;
};

[[nodiscard]] std::span<const VerbEntry> verb_entries();
/// Null if there is no such verb.
[[nodiscard]] const VerbEntry* find_verb(std::string_view name);
/// Null for the verbs that only the compiler makes.
[[nodiscard]] const VerbEntry* find_verb(Verb verb);

/// Whether the verb may stand in a `chain`.
[[nodiscard]] constexpr bool is_link(Verb verb) {
  return verb == Verb::then || verb == Verb::catch_rejection || verb == Verb::finally;
}

struct TopLevelKey {
  std::string_view name;
  std::string_view description;
  std::string_view schema;  ///< Its JSON Schema, without the description.
};

[[nodiscard]] std::span<const TopLevelKey> top_level_keys();

/// In the order of their enums.
inline constexpr std::array<std::string_view, 6> comparison_names{"<", "<=", "==", "!=", ">=", ">"};
inline constexpr std::array<std::string_view, 3> priority_names{"user-visible", "user-blocking", "background"};

/// In the order of `ProcessEvent::Kind`.
inline constexpr std::array<std::string_view, 5> process_event_names{"uncaughtException", "unhandledRejection",
                                                                     "rejectionHandled", "beforeExit", "exit"};
/// Those of an element come first, then the one that the document adds, then those that only the window has.
inline constexpr std::array<std::string_view, 11> page_event_names{
    "pointerdown", "mousedown", "pointerup",          "mouseup",         "click", "DOMContentLoaded", "load",
    "message",     "error",     "unhandledrejection", "rejectionhandled"};

/// The events that a host itself fires on a kind of target.
[[nodiscard]] std::span<const std::string_view> host_events(Target::Kind kind);

/// Completes "it is ...", as in "only in Node".
[[nodiscard]] std::string_view to_string(Hosts hosts);

}  // namespace tickwise::scenario
