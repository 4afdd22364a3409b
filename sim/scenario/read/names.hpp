#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "sim/scenario/code.hpp"
#include "sim/scenario/read/json_document.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {

/// Gives a scenario's names their indices in `Code`, and checks that each is defined and used as what it is.
/// A step may use a counter, a handle or an event before the step that defines it, so `check` looks at those last.
class Names {
 public:
  explicit Names(Code& code);

  void declare_function(std::string_view name);
  void declare_elements(JsonValue elements);
  void declare_channels(JsonValue channels);

  [[nodiscard]] Index function(JsonValue name) const;
  /// `type` says which kinds of target are allowed.
  [[nodiscard]] Index target(JsonValue name, Type type);
  [[nodiscard]] Index event(JsonValue name);

  [[nodiscard]] Index define_counter(JsonValue name);
  /// `where` is the value that holds the name.
  [[nodiscard]] Index use_counter(std::string_view name, JsonValue where);

  [[nodiscard]] Index define_handle(JsonValue name, const VerbEntry& verb, Index step);
  /// `type` says what the step needs it to be.
  [[nodiscard]] Index use_handle(JsonValue name, Type type);
  [[nodiscard]] bool is_port(std::string_view name) const;

  void note_dispatch(Index event);
  void note_listener(JsonValue event, Index target);
  /// Records the first use of something that not every host has.
  void need(const std::string& what, Hosts hosts, JsonValue where);
  void need(const VerbEntry& verb, JsonValue where);

  void check() const;

 private:
  using Table = std::map<std::string, Index, std::less<>>;

  struct Use {
    JsonValue where;
    Index index;
    Type type;
  };

  Index declare_target(JsonValue name, Target::Kind kind);
  Index counter(std::string_view name);
  Index handle(std::string_view name);
  void check_ancestry(JsonValue elements) const;
  void check_counter(const Use& use) const;
  void check_handle(const Use& use) const;
  void check_listener(const Use& use) const;

  Code& code_;
  Table functions_;
  Table targets_;
  Table events_;
  Table counters_;
  Table handles_;
  std::map<Verb, std::uint32_t> first_uses_;
  std::vector<bool> defined_counters_;
  std::vector<bool> dispatched_events_;
  std::vector<Use> counter_uses_;  ///< Only those made before the counter was defined.
  std::vector<Use> handle_uses_;
  std::vector<Use> listeners_;  ///< `index` is the target.
};

/// The way out for an unknown name: "did you mean", or else `otherwise`.
[[nodiscard]] std::string suggest(std::string_view typed, std::span<const std::string_view> known,
                                  std::string_view otherwise);

/// `"a", "b" or "c"`.
[[nodiscard]] std::string one_of(std::span<const std::string_view> names);

}  // namespace tickwise::scenario
