#include "sim/scenario/export/script_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "sim/scenario/quoting.hpp"
#include "sim/scenario/vocabulary.hpp"

namespace tickwise::scenario {
namespace {

bool ends_body(Verb verb) { return verb >= Verb::end_function && verb <= Verb::end_finally; }

struct Pattern {
  Verb verb;
  std::string_view text;
};

// $a the amount, $b the body as a block, $c as a callback, $C as a callback whose result is ignored, $e the event,
// $f the function, $i the items of a list, $k the links of a chain, $l the line, $L the listener, $m a new Error,
// $n the name, $o the operand, $p the operand before a dot, $P a note on pinned latency, $r the rejection handler,
// $t the target, $x the executor.
constexpr std::array patterns{
    Pattern{Verb::print, "console.log($l)"},
    Pattern{Verb::log, "console.log($l)"},
    Pattern{Verb::plain, "null"},
    Pattern{Verb::named, "$n"},
    Pattern{Verb::chain, "$p$k"},
    Pattern{Verb::call, "$f()"},
    Pattern{Verb::async, "(async () => $b)()"},
    Pattern{Verb::promise, "new Promise((resolve, reject) => $x)"},
    Pattern{Verb::resolved, "Promise.resolve($o)"},
    Pattern{Verb::rejected, "Promise.reject($m)"},
    Pattern{Verb::then, ".then($c$r)"},
    Pattern{Verb::catch_rejection, ".catch($c)"},
    Pattern{Verb::finally, ".finally($c)"},
    Pattern{Verb::all, "Promise.all([$i])"},
    Pattern{Verb::all_settled, "Promise.allSettled([$i])"},
    Pattern{Verb::race, "Promise.race([$i])"},
    Pattern{Verb::any, "Promise.any([$i])"},
    Pattern{Verb::sleep, "sleep($a)"},
    Pattern{Verb::yield, "scheduler.yield()"},
    Pattern{Verb::busy, "busy($a)"},
    Pattern{Verb::throw_error, "throw $m"},
    Pattern{Verb::queue_microtask, "queueMicrotask($C)"},
    Pattern{Verb::set_timeout, "setTimeout($C, $a)"},
    Pattern{Verb::set_interval, "setInterval($C, $a)"},
    Pattern{Verb::close_port, "$t.close()"},
    Pattern{Verb::next_tick, "process.nextTick($C)"},
    Pattern{Verb::set_immediate, "setImmediate($C)"},
    Pattern{Verb::read_file, "fs.readFile(thisFile$P, $C)"},
    Pattern{Verb::stat, "fs.stat(thisFile$P, $C)"},
    Pattern{Verb::close, "closeHandle($c)"},
    Pattern{Verb::connect_error, R"(net.connect("missing.sock").on("error", $C))"},
    Pattern{Verb::refresh, "$n.refresh()"},
    Pattern{Verb::exit, "process.exit($a)"},
    Pattern{Verb::exit_code, "process.exitCode = $a"},
    Pattern{Verb::request_animation_frame, "requestAnimationFrame($C)"},
    Pattern{Verb::stop_propagation, "event.stopPropagation()"},
    Pattern{Verb::stop_immediate_propagation, "event.stopImmediatePropagation()"},
    Pattern{Verb::mutate, R"($t.setAttribute("data-changed", ""))"},
};

/// `, { a, b }` of the options that are not empty, or nothing if all are.
std::string options_of(std::initializer_list<std::string> options) {
  std::string list;
  for (const std::string& option : options) {
    if (!option.empty()) list += (list.empty() ? "" : ", ") + option;
  }
  return list.empty() ? list : ", { " + list + " }";
}

std::string option_if(bool given, std::string option) { return given ? std::move(option) : std::string{}; }

}  // namespace

std::string script_quoted(std::string_view text) {
  std::string quoted = json_quoted(text);
  boost::replace_all(quoted, "</", "<\\/");
  boost::replace_all(quoted, "<!", "<\\u0021");
  boost::replace_all(quoted, "\u2028", "\\u2028");
  boost::replace_all(quoted, "\u2029", "\\u2029");
  return quoted;
}

std::string ScriptWriter::write() {
  for (Index function = 1; function < code_.functions.size(); ++function) write_function(function);
  for (Index handle = 0; handle < code_.handles.size(); ++handle) {
    if (code_.handles[handle].kind != HandleKind::listener) continue;
    text_ += fmt::format("\nfunction {}(event) ", names_.handles[handle]);
    write_block(code_.steps[code_.handles[handle].definer].body);
    text_ += '\n';
  }
  write_statements(code_.steps[Code::main].body);
  return std::move(text_);
}

void ScriptWriter::write_function(Index function) {
  const Index body = code_.steps[function].body;
  const Step& first = code_.steps[body];
  const Step* returned =
      first.verb == Verb::return_value && first.operand != none ? &code_.steps[first.operand] : nullptr;
  const bool async = returned != nullptr && returned->verb == Verb::async && returned->name == none;
  text_ += fmt::format("\n{}function {}() ", async ? "async " : "", names_.functions[function]);
  write_block(async ? returned->body : body);
  text_ += '\n';
}

void ScriptWriter::new_line() {
  constexpr std::size_t deepest = 40;
  text_.append("\n").append(2 * std::min(depth_, deepest), ' ');
}

void ScriptWriter::write_statements(Index body) {
  for (Index index = body; !ends_body(code_.steps[index].verb); ++index) {
    new_line();
    write_statement(index);
  }
}

void ScriptWriter::write_block(Index body, std::string_view first_line) {
  text_ += '{';
  ++depth_;
  if (!first_line.empty()) new_line();
  text_ += first_line;
  write_statements(body);
  --depth_;
  if (text_.back() != '{') new_line();
  text_ += '}';
}

void ScriptWriter::write_statement(Index index) {
  const Step& step = code_.steps[index];
  if (write_control(step)) return;
  if (step.verb == Verb::return_value) {
    text_ += step.operand == none ? "return" : "return ";
    write_expression(step.operand);
  } else if (step.verb == Verb::await) {
    text_ += step.operand == none ? "await null" : "await ";
    write_operand(step.operand);
  } else {
    write_expression(index);
  }
  text_ += ';';
}

bool ScriptWriter::write_control(const Step& step) {
  constexpr std::array<std::string_view, comparison_names.size()> operators{"<", "<=", "===", "!==", ">=", ">"};
  const auto write_clause = [&](std::string_view opening, Index body) {
    if (body == none) return;
    text_ += opening;
    write_block(body);
  };
  if (step.verb == Verb::branch) {
    write_clause(fmt::format("if ({} {} {}) ", names_.counters[step.name], operators.at(step.choice), amount_of(step)),
                 step.body);
    write_clause(" else ", step.other);
  } else if (step.verb == Verb::repeat) {
    // A counter is read once, before the first round.
    write_clause(step.operand == none ? fmt::format("for (let round = 0; round < {}; round++) ", amount_of(step))
                                      : fmt::format("for (let round = {}; round > 0; round--) ", amount_of(step)),
                 step.body);
  } else if (step.verb == Verb::try_block) {
    write_clause("try ", step.body);
    write_clause(" catch ", step.other);
    write_clause(" finally ", step.operand);
  } else {
    return false;
  }
  return true;
}

void ScriptWriter::write_expression(Index index) {
  if (index == none) return;
  const Step& step = code_.steps[index];
  const VerbEntry* entry = find_verb(step.verb);
  const bool gives = step.verb == Verb::chain || (entry != nullptr && entry->gives != HandleKind::nothing);
  if (gives && step.name != none && step.verb != Verb::on) text_ += names_.handles[step.name] + " = ";
  if (is_link(step.verb)) expand(step.operand == none ? "Promise.resolve()" : "$p", index);
  expand(pattern_of(step), index);
}

void ScriptWriter::write_operand(Index index) {
  const bool assigns = index != none && code_.steps[index].name != none && code_.steps[index].verb != Verb::named;
  if (assigns) text_ += '(';
  write_expression(index);
  if (assigns) text_ += ')';
}

void ScriptWriter::write_callback(Index body) {
  const Step& first = code_.steps[body];
  const bool single = !ends_body(first.verb) && ends_body(code_.steps[body + 1].verb);
  text_ += "() => ";
  if (single && (first.verb == Verb::print || first.verb == Verb::log)) return write_expression(body);
  if (single && first.verb == Verb::return_value && first.operand != none) return write_operand(first.operand);
  write_block(body);
}

void ScriptWriter::write_ignored_callback(Index body) {
  const Index function = code_.sole_call(body);
  if (function == none) return write_callback(body);
  text_ += names_.functions[function];
}

void ScriptWriter::write_listener(Index index) {
  const Step& step = code_.steps[index];
  if (step.name != none) {
    text_ += names_.handles[step.name];
  } else if (step.uses_event) {
    expand("(event) => $b", index);
  } else {
    write_callback(step.body);
  }
}

void ScriptWriter::expand(std::string_view pattern, Index index) {
  for (std::size_t mark = pattern.find('$'); mark != std::string_view::npos; mark = pattern.find('$')) {
    text_ += pattern.substr(0, mark);
    expand_part(pattern[mark + 1], index);
    pattern.remove_prefix(mark + 2);
  }
  text_ += pattern;
}

void ScriptWriter::expand_part(char part, Index index) {
  const Step& step = code_.steps[index];
  const Step& listener = step.verb == Verb::clear ? code_.steps[code_.handles[step.name].definer] : step;
  switch (part) {
    case 'a': text_ += amount_of(step); break;
    case 'b': return write_block(step.body);
    case 'c': return write_callback(step.body);
    case 'C': return write_ignored_callback(step.body);
    case 'e': text_ += script_quoted(code_.events[listener.other]); break;
    case 'f': text_ += names_.functions[step.operand]; break;
    case 'l': text_ += line_of(step); break;
    case 'L': return write_listener(index);
    case 'm': text_ += fmt::format("new Error({})", script_quoted(code_.text_of(step))); break;
    case 'n': text_ += names_.handles[step.name]; break;
    case 'o': return write_expression(step.operand);
    case 'p': return write_operand(step.operand);
    case 'P': text_ += option_if(step.has_number, fmt::format(" /* {} ms in the scenario */", step.number)); break;
    case 't': text_ += names_.targets[listener.operand]; break;
    case 'x':
      return write_block(step.body, fmt::format("[{}, {}] = [resolve, reject];", names_.resolvers[step.other],
                                                names_.rejecters[step.other]));
    case 'r':
      if (step.other == none) break;
      text_ += ", ";
      return write_callback(step.other);
    case 'i':
      for (Index item = step.body; !ends_body(code_.steps[item].verb); ++item) {
        text_ += item == step.body ? "" : ", ";
        write_expression(item);
      }
      break;
    default:
      ++depth_;
      for (Index link = step.body; !ends_body(code_.steps[link].verb); ++link) {
        new_line();
        expand(pattern_of(code_.steps[link]), link);
      }
      --depth_;
  }
}

std::string ScriptWriter::pattern_of(const Step& step) const {
  switch (step.verb) {
    case Verb::set: return names_.counters[step.name] + " = $a";
    case Verb::add:
      if (step.other == none) return names_.counters[step.name] + " += $a";
      return fmt::format("{0} = ({0} + $a) % {1}", names_.counters[step.name], step.other);
    case Verb::resolve: return names_.resolvers[step.name] + "($o)";
    case Verb::reject: return names_.rejecters[step.name] + "($m)";
    case Verb::on: return listening_pattern(step, true);
    case Verb::clear: return clearing_pattern(step);
    case Verb::ref: return step.name == none ? "$t.ref()" : "$n.ref()";
    case Verb::unref: return step.name == none ? "$t.unref()" : "$n.unref()";
    case Verb::post_message:
      return code_.targets[step.operand].kind == Target::Kind::port ? "$t.postMessage(null)"
                                                                    : R"($t.postMessage(null, "*"))";
    case Verb::dispatch:
      return "$t.dispatchEvent(new Event($e" + options_of({option_if(step.bubbles, "bubbles: true")}) + "))";
    case Verb::observe:
      return std::string{"new MutationObserver($C)"} + (step.name == none ? "" : "; $n") + ".observe($t" +
             options_of({"attributes: true", option_if(step.subtree, "subtree: true")}) + ")";
    case Verb::request_idle_callback:
      return "requestIdleCallback($C" + options_of({option_if(step.has_number, "timeout: $a")}) + ")";
    case Verb::post_task:
      return "scheduler.postTask($c" +
             options_of({option_if(step.choice != 0, "priority: " + json_quoted(priority_names.at(step.choice))),
                         option_if(step.has_number, "delay: $a")}) +
             ")";
    case Verb::fetch: return std::string{R"(fetch("data.json"$P))"} + (step.body == none ? "" : ".then($c)");
    default:
      return std::string{std::find_if(patterns.begin(), patterns.end(), [&](const Pattern& pattern) {
                           return pattern.verb == step.verb;
                         })->text};
  }
}

std::string ScriptWriter::listening_pattern(const Step& listener, bool adds) const {
  if (host_.family == Family::node)
    return !adds ? "$t.off($e, $n)" : listener.once ? "$t.once($e, $L)" : "$t.on($e, $L)";
  const std::string options =
      options_of({option_if(listener.capture, "capture: true"), option_if(adds && listener.once, "once: true")});
  if (!adds) return "$t.removeEventListener($e, $n" + options + ")";
  const bool port = code_.targets[listener.operand].kind == Target::Kind::port;
  return "$t.addEventListener($e, $L" + options + (port ? "); $t.start()" : ")");
}

std::string ScriptWriter::clearing_pattern(const Step& step) const {
  const Handle& handle = code_.handles[step.name];
  const Step& definer = code_.steps[handle.definer];
  switch (handle.kind) {
    case HandleKind::listener: return listening_pattern(definer, false);
    case HandleKind::observer: return "$n?.disconnect()";
    case HandleKind::immediate: return "clearImmediate($n)";
    case HandleKind::frame: return "cancelAnimationFrame($n)";
    case HandleKind::idle: return "cancelIdleCallback($n)";
    default: return definer.verb == Verb::set_interval ? "clearInterval($n)" : "clearTimeout($n)";
  }
}

std::string ScriptWriter::amount_of(const Step& step) const {
  return step.operand == none ? fmt::format("{}", step.number) : names_.counters[step.operand];
}

std::string ScriptWriter::line_of(const Step& step) const {
  if (step.verb == Verb::print) return script_quoted(code_.text_of(step).substr(0, step.other - 1));
  if (code_.pieces[step.operand].counter == none) return script_quoted(code_.text_of(code_.pieces[step.operand]));
  std::string line = "`";
  for (Index index = step.operand;; ++index) {
    const Piece& piece = code_.pieces[index];
    std::string text = script_quoted(code_.text_of(piece));
    boost::replace_all(text, "`", "\\`");
    boost::replace_all(text, "$", "\\$");
    line.append(text, 1, text.size() - 2);
    if (piece.counter == none) return line + '`';
    line += "${" + names_.counters[piece.counter] + "}";
  }
}

}  // namespace tickwise::scenario
