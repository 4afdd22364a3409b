#pragma once

#include <cstdint>
#include <string_view>

#include "sim/scenario/code.hpp"
#include "sim/scenario/read/json_document.hpp"
#include "sim/scenario/read/names.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {

/// Checks bodies against the vocabulary and appends their steps to `Code`.
class StepCompiler {
 public:
  /// The functions must have been declared to `names`.
  StepCompiler(Code& code, Names& names);

  void compile_function(Index function, JsonValue body);

 private:
  /// The function that a step stands in, which decides whether it may await, return or stop an event.
  enum class Scope : std::uint8_t { script, module, callback, listener, promise_callback, async };
  enum class Role : std::uint8_t { statement, promise, link };

  /// The step that is being read.
  struct Reading {
    const VerbEntry& entry;
    Index index;
    Scope scope;
    Step step;
  };

  Index allocate(std::size_t count);
  Index compile_list(JsonValue list, Role role, Scope scope, const Step& end);
  Index compile_body(JsonValue body, Scope scope, const Step& end = {});
  Index compile_promise(JsonValue promise, Scope scope);
  void compile_step(JsonValue value, Index index, Role role, Scope scope);
  void compile_object(JsonValue object, Index index, Role role, Scope scope);
  void check_placement(const Reading& reading, JsonValue object, Role role) const;
  void finish(Reading& reading, JsonValue object);

  void read(Reading& reading, const Key& key, JsonValue value);
  void read_body(Reading& reading, const Key& key, JsonValue value);
  void read_number(Step& step, Type type, JsonValue value);
  void read_name(Reading& reading, Type type, JsonValue value);
  void read_condition(Step& step, JsonValue condition);
  void read_line(Step& step, JsonValue value);
  void store_text(Step& step, std::string_view text, std::string_view ending);

  Code& code_;
  Names& names_;
  Index last_event_use_ = none;
};

}  // namespace tickwise::scenario
