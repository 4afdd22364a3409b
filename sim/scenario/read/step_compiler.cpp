#include "sim/scenario/read/step_compiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <vector>

namespace tickwise::scenario {
namespace {

constexpr std::string_view a_step = R"(a step: text to print, or an object such as {"setTimeout": ["a"]})";
constexpr std::string_view a_promise = "null, the name of a promise, or a step that gives one";
constexpr std::string_view a_link = R"(a "then", "catch" or "finally" step)";

[[noreturn]] void refuse_verbless(JsonValue object) {
  if (object.size() == 0) object.refuse("the step is empty", fmt::format("; expected {}", a_step));
  std::vector<std::string_view> verbs;
  for (const VerbEntry& entry : verb_entries()) verbs.push_back(entry.key.name);
  for (const JsonValue key : object) {
    const std::string_view name = key.text();
    const auto takes_it = [&](const VerbEntry& entry) { return entry.option(name) != nullptr; };
    if (std::any_of(verb_entries().begin(), verb_entries().end(), takes_it)) continue;
    const bool cancels = name.starts_with("clear") || name.starts_with("cancel");
    key.refuse("unknown step " + cited(name),
               suggest(cancels ? "clear" : name, verbs, "docs/scenarios.md and `tickwise schema` list the steps"));
  }
  object.refuse("the step has options but no verb", "; add one, such as \"setTimeout\"");
}

/// The key that is a verb, and not an option of another verb there, as "catch" is of "try".
const VerbEntry& verb_of(JsonValue object) {
  const VerbEntry* verb = nullptr;
  for (const JsonValue key : object) {
    const VerbEntry* entry = find_verb(key.text());
    if (entry == nullptr || (is_link(entry->verb) && entry->verb != Verb::then && object.find("try"))) continue;
    if (verb != nullptr) {
      key.refuse(fmt::format("the step has two verbs, {} and {},", cited(verb->key.name), cited(entry->key.name)),
                 is_link(entry->verb) ? "; put the second in a \"chain\"" : "; give each a step of its own");
    }
    verb = entry;
  }
  if (verb == nullptr) refuse_verbless(object);
  return *verb;
}

[[noreturn]] void refuse_option(const VerbEntry& entry, JsonValue key) {
  std::vector<std::string_view> options;
  for (const Key* option : entry.options()) options.push_back(option->name);
  key.refuse(fmt::format("{} has no option {}", cited(entry.key.name), cited(key.text())),
             suggest(key.text(), options, options.empty() ? "it takes none" : "use " + one_of(options)));
}

std::uint8_t choice_of(JsonValue value, std::span<const std::string_view> names) {
  const auto found = std::find(names.begin(), names.end(), value.is(JsonKind::string) ? value.text() : "");
  if (found == names.end()) value.refuse_type(one_of(names));
  return static_cast<std::uint8_t>(found - names.begin());
}

bool stops_event(Verb verb) { return verb == Verb::stop_propagation || verb == Verb::stop_immediate_propagation; }

bool leaves_loop(Verb verb) {
  return verb == Verb::throw_error || verb == Verb::return_value || verb == Verb::await || verb == Verb::exit;
}

bool continues_name(char byte) {
  const char lower = static_cast<char>(byte | ' ');
  return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' || byte == '$' || byte == '-' ||
         static_cast<unsigned char>(byte) >= 0x80U;
}

/// The name in a leading "{name}", or nothing.
std::string_view leading_placeholder(std::string_view text) {
  if (!text.starts_with('{')) return {};
  text.remove_prefix(1);
  const auto size = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), continues_name) - text.begin());
  return text.substr(size).starts_with('}') ? text.substr(0, size) : std::string_view{};
}

}  // namespace

StepCompiler::StepCompiler(Code& code, Names& names) : code_(code), names_(names) { allocate(code_.functions.size()); }

Index StepCompiler::allocate(std::size_t count) {
  const auto first = static_cast<Index>(code_.steps.size());
  code_.steps.resize(first + count);
  return first;
}

void StepCompiler::compile_function(Index function, JsonValue body) {
  const Scope main_scope = code_.module ? Scope::module : Scope::script;
  Index first = compile_body(body, function == Code::main ? main_scope : Scope::promise_callback);
  // A function that is just one `async` step is an async function: calling it gives its promise.
  const Step only = code_.steps[first];
  if (function != Code::main && only.verb == Verb::async && only.name == none &&
      code_.steps[first + 1].verb == Verb::end_function) {
    const Index async = first;
    first = allocate(2);
    code_.steps[first] = {.verb = Verb::return_value, .offset = only.offset, .operand = async};
  }
  code_.steps[function] = {.verb = Verb::function, .offset = body.offset(), .body = first};
}

Index StepCompiler::compile_list(JsonValue list, Role role, Scope scope, const Step& end) {
  const Index first = allocate(list.size() + 1);
  Index index = first;
  for (const JsonValue item : list) compile_step(item, index++, role, scope);
  code_.steps[index] = end;
  return first;
}

Index StepCompiler::compile_body(JsonValue body, Scope scope, const Step& end) {
  if (body.is(JsonKind::array)) return compile_list(body, Role::statement, scope, end);
  if (body.kind() < JsonKind::string) body.refuse_type("a list of steps, such as [\"a\"]");
  const Index first = allocate(2);
  compile_step(body, first, Role::statement, scope);
  code_.steps[first + 1] = end;
  return first;
}

Index StepCompiler::compile_promise(JsonValue promise, Scope scope) {
  if (promise.is(JsonKind::null)) return none;
  const Index index = allocate(1);
  compile_step(promise, index, Role::promise, scope);
  return index;
}

void StepCompiler::compile_step(JsonValue value, Index index, Role role, Scope scope) {
  if (value.is(JsonKind::object)) return compile_object(value, index, role, scope);
  Step step{.offset = value.offset()};
  if (role == Role::link) value.refuse_type(a_link);
  if (role == Role::statement) {
    step.verb = Verb::print;
    store_text(step, value.string(a_step), "\n");
  } else if (value.is(JsonKind::null)) {
    step.verb = Verb::plain;
  } else {
    if (!value.is(JsonKind::string)) value.refuse_type(a_promise);
    step.verb = Verb::named;
    step.name = names_.use_handle(value, Type::promise);
  }
  code_.steps[index] = step;
}

void StepCompiler::compile_object(JsonValue object, Index index, Role role, Scope scope) {
  const VerbEntry& entry = verb_of(object.keys(a_step));
  const Index whole = index;
  if (const std::optional<JsonValue> chain = object.find("chain"); chain && entry.option("chain") != nullptr) {
    if (role == Role::link) chain->refuse("a link has a \"chain\" of its own", "; add its links to the outer chain");
    const Index head = allocate(1);
    const Index links = compile_list(chain->items(R"(a list such as [{"then": ["a"]}])"), Role::link, scope, {});
    code_.steps[index] = {.verb = Verb::chain, .offset = object.offset(), .body = links, .operand = head};
    index = head;
  }

  Reading reading{entry, index, scope, {.verb = entry.verb, .offset = object.offset()}};
  if (entry.verb == Verb::add) reading.step.number = 1;
  for (const JsonValue key : object) {
    const Key* known = key.text() == entry.key.name ? &entry.key : entry.option(key.text());
    if (known == nullptr) refuse_option(entry, key);
    read(reading, *known, key.value());
  }
  for (const Key* option : entry.options()) {
    if (!option->required || object.find(option->name)) continue;
    object.refuse(fmt::format("{} needs {}", cited(entry.key.name), cited(option->name)),
                  fmt::format("; add it. {}", option->description));
  }
  check_placement(reading, object, role);
  finish(reading, object);
  // `as` names the end of a chain.
  if (whole != index) std::swap(code_.steps[whole].name, code_.steps[index].name);
}

void StepCompiler::check_placement(const Reading& reading, JsonValue object, Role role) const {
  const Step& step = reading.step;
  const Scope scope = reading.scope;
  const auto refuse = [&](std::string_view problem, std::string_view advice) {
    object.refuse(fmt::format("{} {}", cited(reading.entry.key.name), problem), fmt::format("; {}", advice));
  };
  if (role == Role::promise && reading.entry.gives != HandleKind::promise) {
    refuse("gives no promise", fmt::format("expected {}", a_promise));
  }
  if (role == Role::link && !is_link(step.verb)) refuse("is no link", fmt::format("expected {}", a_link));
  if (role == Role::link && step.operand != none) refuse("has \"of\" in a chain", "it acts on the link before it");
  if (role == Role::link && step.name != none) refuse("has \"as\" in a chain", "name the whole chain instead");
  if (role != Role::link && is_link(step.verb) && step.verb != Verb::then && step.operand == none) {
    refuse("has no promise to act on", "name one with \"of\", or put the step in a \"chain\"");
  }
  if (step.verb == Verb::try_block && step.other == none && step.operand == none) {
    refuse("stands alone", "add \"catch\" or \"finally\"");
  }
  if (step.verb == Verb::await && scope != Scope::async && scope != Scope::module) {
    refuse("is not directly in an async function",
           scope == Scope::script ? R"(wrap it in "async", or set "entry": "module")" : "wrap it in \"async\"");
  }
  if (step.verb == Verb::return_value && scope <= Scope::module) refuse("is in no function", "use \"if\" instead");
  if (step.verb == Verb::return_value && step.operand != none && scope < Scope::promise_callback) {
    refuse("gives a promise to a caller that ignores it", "return null");
  }
  if (stops_event(step.verb) && scope != Scope::listener)
    refuse("has no event to stop", "put it directly in the \"do\" of an \"on\" step");
}

void StepCompiler::finish(Reading& reading, JsonValue object) {
  const VerbEntry& entry = reading.entry;
  Step& step = reading.step;
  if (step.verb == Verb::promise) step.other = step.name;
  if (entry.hosts != Hosts::all) names_.need(entry, object);
  if (leaves_loop(step.verb)) code_.leaves_loops = true;
  if (stops_event(step.verb)) last_event_use_ = reading.index;
  if (step.verb == Verb::await && reading.scope == Scope::module) code_.awaits_at_top_level = true;
  if (step.verb == Verb::dispatch) names_.note_dispatch(step.other);
  if (step.verb == Verb::on) {
    names_.note_listener(*object.find("on"), step.operand);
    const Target& target = code_.targets[step.operand];
    if (step.capture && (target.kind == Target::Kind::process || target.kind == Target::Kind::port)) {
      object.refuse(fmt::format("events on {} have no capture phase", cited(target.name)), "; remove \"capture\"");
    }
  }
  code_.steps[reading.index] = step;
}

void StepCompiler::read(Reading& reading, const Key& key, JsonValue value) {
  Step& step = reading.step;
  switch (key.type) {
    case Type::nothing:
      if (!value.is(JsonKind::null)) value.refuse_type("null");
      return;
    case Type::line: return read_line(step, value);
    case Type::message: return store_text(step, value.string("the error's message"), {});
    case Type::condition: return read_condition(step, value);
    case Type::priority: step.choice = choice_of(value, priority_names); return;
    case Type::capture: step.capture = value.boolean(); return;
    case Type::once: step.once = value.boolean(); return;
    case Type::subtree: step.subtree = value.boolean(); return;
    case Type::bubbles: step.bubbles = value.boolean(); return;
    case Type::promise: step.*key.slot = compile_promise(value, reading.scope); return;
    case Type::promises:
      step.body = compile_list(value.items("a list of promises"), Role::promise, reading.scope, {});
      return;
    case Type::links: return;  // They belong to the `chain` step around this one.
    default: break;
  }
  if (key.type <= Type::listener_body) return read_body(reading, key, value);
  if (key.type <= Type::exit_code) return read_number(step, key.type, value);
  read_name(reading, key.type, value);
}

void StepCompiler::read_body(Reading& reading, const Key& key, JsonValue value) {
  if (key.type == Type::optional_callback && value.is(JsonKind::null)) return;
  Scope scope = Scope::promise_callback;
  Step end;
  if (key.type == Type::callback) scope = Scope::callback;
  if (key.type == Type::async_body) scope = Scope::async;
  if (key.type == Type::listener_body) scope = Scope::listener;
  if (key.type == Type::block) {
    scope = reading.scope;
    end = {.verb = Verb::end_block, .offset = reading.step.offset, .operand = reading.index};
    if (reading.entry.verb == Verb::repeat) end.verb = Verb::end_repeat;
    if (reading.entry.verb == Verb::try_block) end.verb = key.name == "finally" ? Verb::end_finally : Verb::end_try;
  }
  const std::size_t first = code_.steps.size();
  reading.step.*key.slot = compile_body(value, scope, end);
  if (key.type == Type::listener_body) reading.step.uses_event = last_event_use_ != none && last_event_use_ >= first;
}

void StepCompiler::read_number(Step& step, Type type, JsonValue value) {
  constexpr double largest = std::numeric_limits<double>::max();
  constexpr double largest_exit_code = 255;
  if (type == Type::modulus) {
    step.other = static_cast<Index>(value.integer("a whole number", 1, none - 1));
    return;
  }
  step.has_number = true;
  if (value.is(JsonKind::string) && type <= Type::integer) {
    step.operand = names_.use_counter(value.text(), value);
  } else if (type == Type::delay) {
    step.number = value.number("milliseconds or a counter", -largest, largest);
  } else if (type == Type::span || type == Type::milliseconds) {
    step.number = value.number(type == Type::span ? "milliseconds or a counter" : "milliseconds", 0, max_milliseconds);
  } else if (type == Type::exit_code) {
    step.number = value.integer("an exit code", 0, largest_exit_code);
  } else {
    step.number = value.integer("a whole number or a counter", type == Type::count ? 0 : -max_counter, max_counter);
  }
}

void StepCompiler::read_name(Reading& reading, Type type, JsonValue value) {
  Step& step = reading.step;
  if (type == Type::counter) {
    step.name = names_.define_counter(value);
  } else if (type == Type::handle) {
    step.name = names_.define_handle(value, reading.entry, reading.index);
  } else if (type == Type::function) {
    step.operand = names_.function(value);
  } else if (type == Type::event) {
    step.other = names_.event(value);
  } else if (type > Type::event) {
    step.operand = names_.target(value, type);
  } else if (type == Type::referable && names_.is_port(value.string("a name"))) {
    step.operand = names_.target(value, Type::port);
  } else {
    step.name = names_.use_handle(value, type);
  }
}

void StepCompiler::read_condition(Step& step, JsonValue condition) {
  constexpr std::string_view wanted = R"(a counter, a comparison and a number, as in ["i", "<", 10])";
  if (condition.items(wanted).size() != 3) condition.refuse_type(wanted);
  auto part = condition.begin();
  step.name = names_.use_counter((*part).string("a counter"), *part);
  step.choice = choice_of(*++part, comparison_names);
  read_number(step, Type::integer, *++part);
}

/// "{name}" is a counter, "{{name}}" is the text "{name}", and any other brace is itself.
void StepCompiler::read_line(Step& step, JsonValue value) {
  std::string_view rest = value.string("text");
  step.operand = static_cast<Index>(code_.pieces.size());
  auto start = static_cast<Index>(code_.texts.size());
  const auto end_piece = [&](Index counter) {
    const auto end = static_cast<Index>(code_.texts.size());
    code_.pieces.push_back({start, end - start, counter});
    start = end;
  };
  while (!rest.empty()) {
    const std::string_view escaped = rest.starts_with('{') ? leading_placeholder(rest.substr(1)) : std::string_view{};
    if (!escaped.empty() && rest.substr(escaped.size() + 3).starts_with('}')) {
      code_.texts += rest.substr(1, escaped.size() + 2);
      rest.remove_prefix(escaped.size() + 4);
    } else if (const std::string_view name = leading_placeholder(rest); !name.empty()) {
      end_piece(names_.use_counter(name, value));
      rest.remove_prefix(name.size() + 2);
    } else {
      code_.texts += rest.front();
      rest.remove_prefix(1);
    }
  }
  end_piece(none);
}

void StepCompiler::store_text(Step& step, std::string_view text, std::string_view ending) {
  step.operand = static_cast<Index>(code_.texts.size());
  step.other = static_cast<Index>(text.size() + ending.size());
  code_.texts.append(text).append(ending);
}

}  // namespace tickwise::scenario
