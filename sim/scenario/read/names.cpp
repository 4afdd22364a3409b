#include "sim/scenario/read/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <initializer_list>

#include "sim/core/limits.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise::scenario {
namespace {

constexpr unsigned set_of(auto... kinds) { return ((1U << static_cast<unsigned>(kinds)) | ...); }

/// The kinds of target or handle that a type of key accepts.
struct Accepted {
  unsigned kinds;
  std::string_view wording;
};

Accepted accepted_by(Type type) {
  using Kind = Target::Kind;
  switch (type) {
    case Type::listened_target: return {~0U, "an element, a port, \"window\", \"document\" or \"process\""};
    case Type::dom_target:
      return {set_of(Kind::element, Kind::window, Kind::document), "an element, \"window\" or \"document\""};
    case Type::element: return {set_of(Kind::element), "an element"};
    case Type::message_target: return {set_of(Kind::port, Kind::window), "a port or \"window\""};
    case Type::port: return {set_of(Kind::port), "a port"};
    case Type::clearable:
      return {~set_of(HandleKind::promise),
              "a timer, an immediate, a frame or idle request, a listener or an observer"};
    case Type::referable: return {set_of(HandleKind::timer, HandleKind::immediate), "a timer, an immediate or a port"};
    case Type::timer: return {set_of(HandleKind::timer), "a timer"};
    default: return {set_of(HandleKind::promise), "a promise"};
  }
}

std::string_view noun_of(HandleKind kind) {
  constexpr std::array<std::string_view, 8> nouns{"nothing",         "a promise",       "a timer",    "an immediate",
                                                  "a frame request", "an idle request", "a listener", "an observer"};
  return nouns.at(static_cast<std::size_t>(kind));
}

std::string_view name_in(JsonValue value) {
  const std::string_view name = value.string("a name");
  if (name.empty()) value.refuse_type("a name");
  return name;
}

template <typename Table, typename Keep>
std::vector<std::string_view> names_in(const Table& table, Keep keep) {
  std::vector<std::string_view> names;
  for (const auto& [name, index] : table) {
    if (keep(index)) names.emplace_back(name);
  }
  return names;
}

/// The index of `name`, and whether it is new. A new name gets the next index.
template <typename Table>
std::pair<Index, bool> intern(Table& table, std::string_view name) {
  if (const auto found = table.find(name); found != table.end()) return {found->second, false};
  return {table.emplace(name, static_cast<Index>(table.size())).first->second, true};
}

}  // namespace

std::string suggest(std::string_view typed, std::span<const std::string_view> known, std::string_view otherwise) {
  const std::string guess = did_you_mean(typed, known);
  return guess.empty() ? "; " + std::string{otherwise} : guess;
}

std::string one_of(std::span<const std::string_view> names) {
  std::string list;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index != 0) list += index + 1 == names.size() ? " or " : ", ";
    list += json_quoted(names[index]);
  }
  return list;
}

Names::Names(Code& code) : code_(code) {
  code_.functions = {"main"};
  code_.targets = {
      {"process", Target::Kind::process}, {"window", Target::Kind::window}, {"document", Target::Kind::document}};
  for (const Target& target : code_.targets) intern(targets_, target.name);
}

void Names::declare_function(std::string_view name) {
  functions_.emplace(name, static_cast<Index>(code_.functions.size()));
  code_.functions.emplace_back(name);
}

Index Names::declare_target(JsonValue name, Target::Kind kind) {
  const auto [index, fresh] = intern(targets_, name_in(name));
  if (!fresh) name.refuse(fmt::format("the name {} is taken", cited(name.text())), "; choose another");
  code_.targets.push_back({std::string{name.text()}, kind});
  return index;
}

void Names::declare_elements(JsonValue elements) {
  const auto first = static_cast<Index>(code_.targets.size());
  for (const JsonValue name : elements.keys(R"(an object such as {"outer": null, "inner": "outer"})")) {
    declare_target(name, Target::Kind::element);
  }
  Index element = first;
  for (const JsonValue name : elements) {
    if (!name.value().is(JsonKind::null)) code_.targets[element].related = target(name.value(), Type::element);
    ++element;
  }
  check_ancestry(elements);
}

void Names::check_ancestry(JsonValue elements) const {
  for (const JsonValue name : elements) {
    const Index element = targets_.find(name.text())->second;
    std::size_t depth = 0;
    for (Index above = code_.targets[element].related; above != none; above = code_.targets[above].related) {
      if (above != element && ++depth < max_nesting) continue;
      name.refuse(
          fmt::format("the parents of {} form a circle or pass the limit of {}", cited(name.text()), max_nesting),
          "; give the outermost element the parent null");
    }
  }
}

void Names::declare_channels(JsonValue channels) {
  constexpr std::string_view pair = R"(the names of two ports, as in ["a", "b"])";
  for (const JsonValue channel : channels.items(R"(a list such as [["a", "b"]])")) {
    if (channel.items(pair).size() != 2) channel.refuse_type(pair);
    const Index first = declare_target(*channel.begin(), Target::Kind::port);
    const Index second = declare_target(*++channel.begin(), Target::Kind::port);
    code_.targets[first].related = second;
    code_.targets[second].related = first;
    need("a message channel", Hosts::all_but_node_10, channel);
  }
}

Index Names::function(JsonValue name) const {
  if (const auto found = functions_.find(name_in(name)); found != functions_.end()) return found->second;
  name.refuse("unknown function " + cited(name.text()),
              suggest(name.text(), names_in(functions_, [](Index) { return true; }), "define it in \"functions\""));
}

Index Names::target(JsonValue name, Type type) {
  const Accepted accepted = accepted_by(type);
  const auto fits = [&](Index index) { return (accepted.kinds & set_of(code_.targets[index].kind)) != 0; };
  const auto found = targets_.find(name.string(accepted.wording));
  if (found == targets_.end()) {
    const bool port = type == Type::port || type == Type::message_target;
    name.refuse(
        fmt::format("unknown {} {}",
                    port                    ? "port"
                    : type == Type::element ? "element"
                                            : "target",
                    cited(name.text())),
        suggest(name.text(), names_in(targets_, fits), port ? "list it in \"channels\"" : "list it in \"elements\""));
  }
  if (!fits(found->second)) name.refuse_type(accepted.wording);

  const Target& target = code_.targets[found->second];
  if (target.kind == Target::Kind::element) {
    if (type == Type::listened_target) need("a listener on an element", Hosts::browser, name);
  } else if (target.kind != Target::Kind::port) {
    need("the target " + json_quoted(target.name), target.kind == Target::Kind::process ? Hosts::node : Hosts::browser,
         name);
  }
  return found->second;
}

bool Names::is_port(std::string_view name) const {
  const auto found = targets_.find(name);
  return found != targets_.end() && code_.targets[found->second].kind == Target::Kind::port;
}

Index Names::event(JsonValue name) {
  const auto [index, fresh] = intern(events_, name_in(name));
  if (fresh) {
    code_.events.emplace_back(name.text());
    dispatched_events_.push_back(false);
  }
  return index;
}

Index Names::counter(std::string_view name) {
  const auto [index, fresh] = intern(counters_, name);
  if (fresh) {
    code_.counters.emplace_back(name);
    defined_counters_.push_back(false);
  }
  return index;
}

Index Names::define_counter(JsonValue name) {
  const Index index = counter(name_in(name));
  defined_counters_[index] = true;
  return index;
}

Index Names::use_counter(std::string_view name, JsonValue where) {
  const Index index = counter(name);
  if (!defined_counters_[index]) counter_uses_.push_back({where, index, Type::counter});
  return index;
}

Index Names::handle(std::string_view name) {
  const auto [index, fresh] = intern(handles_, name);
  if (fresh) code_.handles.push_back({std::string{name}});
  return index;
}

Index Names::define_handle(JsonValue name, const VerbEntry& verb, Index step) {
  const Index index = handle(name_in(name));
  Handle& named = code_.handles[index];
  // A listener's name also stands for its target and event, so it cannot be given twice.
  const bool clashes = named.definer != none && (named.kind != verb.gives || named.kind == HandleKind::listener);
  if (clashes || is_port(named.name)) {
    name.refuse(fmt::format("{} already names {}", cited(named.name), clashes ? noun_of(named.kind) : "a port"),
                "; choose another name");
  }
  named.kind = verb.gives;
  named.definer = std::min(named.definer, step);
  named.deferred = named.deferred || verb.verb == Verb::promise;
  return index;
}

Index Names::use_handle(JsonValue name, Type type) {
  const Index index = handle(name_in(name));
  handle_uses_.push_back({name, index, type});
  return index;
}

void Names::note_dispatch(Index event) { dispatched_events_[event] = true; }

void Names::note_listener(JsonValue event, Index target) { listeners_.push_back({event, target, Type::event}); }

void Names::need(const std::string& what, Hosts hosts, JsonValue where) {
  const auto found =
      std::find_if(code_.needs.begin(), code_.needs.end(), [&](const Need& need) { return need.what == what; });
  if (found == code_.needs.end()) {
    code_.needs.push_back({what, hosts, where.offset()});
  } else {
    found->offset = std::min(found->offset, where.offset());
  }
}

void Names::need(const VerbEntry& verb, JsonValue where) {
  std::uint32_t& first = first_uses_.try_emplace(verb.verb, none).first->second;
  if (where.offset() > first) return;
  first = where.offset();
  need("the step " + json_quoted(verb.key.name), verb.hosts, where);
}

void Names::check() const {
  for (const Use& use : counter_uses_) check_counter(use);
  for (const Use& use : handle_uses_) check_handle(use);
  for (const Use& use : listeners_) check_listener(use);
}

void Names::check_counter(const Use& use) const {
  if (defined_counters_[use.index]) return;
  const std::string& name = code_.counters[use.index];
  const bool numeral = name.find_first_not_of("0123456789.-") == std::string::npos;
  const std::string advice = numeral ? "write a number without quotes"
                             : name == use.where.text()
                                 ? "no \"add\" or \"set\" step names it"
                                 : "no \"add\" or \"set\" step names it; to print the braces, write {{" + name + "}}";
  use.where.refuse("unknown counter " + cited(name),
                   suggest(name,
                           numeral ? std::vector<std::string_view>{}
                                   : names_in(counters_, [&](Index index) { return defined_counters_[index]; }),
                           advice));
}

void Names::check_handle(const Use& use) const {
  const Handle& used = code_.handles[use.index];
  if (used.definer == none) {
    const auto defined = [&](Index index) { return code_.handles[index].definer != none; };
    use.where.refuse("unknown name " + cited(used.name),
                     suggest(used.name, names_in(handles_, defined), "give a step that name with \"as\""));
  }
  const Accepted accepted = accepted_by(use.type);
  if ((accepted.kinds & set_of(used.kind)) == 0) {
    use.where.refuse(fmt::format("{} names {}", cited(used.name), noun_of(used.kind)),
                     fmt::format("; expected {}", accepted.wording));
  }
  if (use.type == Type::deferred && !used.deferred) {
    use.where.refuse(fmt::format("the promise {} settles by itself", cited(used.name)),
                     "; only one made by a \"promise\" step can be resolved or rejected");
  }
}

void Names::check_listener(const Use& use) const {
  const Target& target = code_.targets[use.index];
  const std::span<const std::string_view> fired = host_events(target.kind);
  const std::string_view event = use.where.text();
  if (std::find(fired.begin(), fired.end(), event) != fired.end()) return;

  const bool in_page = target.kind != Target::Kind::process && target.kind != Target::Kind::port;
  if (in_page && dispatched_events_[events_.find(event)->second]) return;
  std::vector<std::string_view> known =
      names_in(events_, [&](Index index) { return in_page && dispatched_events_[index]; });
  known.insert(known.end(), fired.begin(), fired.end());
  use.where.refuse(fmt::format("nothing fires the event {} on {}", cited(event), cited(target.name)),
                   suggest(event, known, (in_page ? "\"dispatch\" it, or use " : "use ") + one_of(fired)));
}

}  // namespace tickwise::scenario
