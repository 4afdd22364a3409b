// What stands around the statements of an export: directives, imports, helpers, declarations and the page.

#include "sim/scenario/export/export.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

#include "sim/scenario/export/script_writer.hpp"

namespace tickwise::scenario {
namespace {

constexpr std::string_view busy_helper = R"(
function busy(ms) {
  const end = performance.now() + ms;
  while (performance.now() < end);
}
)";

constexpr std::string_view sleep_helper = R"(
function sleep(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
)";

constexpr std::string_view close_port_helper = R"(
function closeHandle(callback) {
  const { port1, port2 } = new MessageChannel();
  port1.close(callback);
  port2.close();
}
)";

constexpr std::string_view close_socket_helper = R"(
function closeHandle(callback) {
  net.connect("missing.sock").on("close", callback).destroy();
}
)";

class Exporter {
 public:
  Exporter(const Scenario& scenario, Host host)
      : settings_(scenario.settings), code_(scenario.code), names_(code_), host_(host) {}

  [[nodiscard]] Export write() const {
    const bool has_elements = std::any_of(code_.targets.begin(), code_.targets.end(),
                                          [](const Target& target) { return target.kind == Target::Kind::element; });
    const bool page = host_.family == Family::browser && (has_elements || code_.module);
    std::string script = settings_.title.empty() ? "" : "// " + script_quoted(settings_.title) + '\n';
    if (!page) script += directives("// ", "");
    script += section(imports()) + section(declarations()) + helpers() + ScriptWriter{code_, names_, host_}.write();
    boost::trim_if(script, [](char byte) { return byte == '\n'; });
    if (!page) return {code_.module ? Export::Form::module : Export::Form::script, script + '\n'};
    return {Export::Form::page,
            fmt::format("<!doctype html>\n<meta charset=\"utf-8\">\n{}<body>\n{}<script{}>\n{}\n</script>\n",
                        directives("<!-- ", " -->"), markup(), code_.module ? " type=\"module\"" : "", script),
            clicks()};
  }

 private:
  static std::string section(const std::string& lines) { return lines.empty() ? lines : '\n' + lines; }

  [[nodiscard]] bool uses(Verb verb) const {
    return std::any_of(code_.steps.begin(), code_.steps.end(), [&](const Step& step) { return step.verb == verb; });
  }

  [[nodiscard]] std::string directives(std::string_view opening, std::string_view closing) const {
    std::string settings = fmt::format("tickwise: host {}", host_.name);
    if (settings_.slack_given) {
      const std::optional<Duration>& slack = settings_.bounds.slack;
      settings += slack ? fmt::format(", slack {}", to_milliseconds(*slack)) : ", slack any";
    }
    if (settings_.until) settings += fmt::format(", until {}", to_milliseconds(*settings_.until));
    std::string lines = fmt::format("{}{}{}\n", opening, settings, closing);
    for (const Click& click : code_.clicks) {
      lines += fmt::format("{}input: click #{} at {}ms{}\n", opening, names_.targets[click.target],
                           to_milliseconds(click.at), closing);
    }
    return lines;
  }

  [[nodiscard]] std::vector<Export::Click> clicks() const {
    std::vector<Export::Click> clicks;
    for (const Click& click : code_.clicks) clicks.push_back({'#' + names_.targets[click.target], click.at});
    return clicks;
  }

  [[nodiscard]] std::string imports() const {
    const auto import = [&](std::string_view name) {
      return code_.module ? fmt::format("import {0} from \"node:{0}\";\n", name)
                          : fmt::format("const {0} = require(\"{0}\");\n", name);
    };
    const bool reads = uses(Verb::read_file) || uses(Verb::stat);
    std::string lines = reads ? import("fs") : "";
    if (uses(Verb::connect_error) || (uses(Verb::close) && on_node_10())) lines += import("net");
    if (uses(Verb::busy) && on_node_10()) lines += "const { performance } = require(\"perf_hooks\");\n";
    if (reads)
      lines += code_.module ? "const thisFile = new URL(import.meta.url);\n" : "const thisFile = __filename;\n";
    return lines;
  }

  [[nodiscard]] std::string declarations() const {
    std::string lines;
    for (Index index = 0; index < code_.targets.size(); ++index) {
      const Target& target = code_.targets[index];
      if (target.kind == Target::Kind::element && host_.family == Family::browser) {
        lines += fmt::format("const {0} = document.getElementById(\"{0}\");\n", names_.targets[index]);
      } else if (target.kind == Target::Kind::port && target.related > index) {
        lines += fmt::format("const {{ port1: {}, port2: {} }} = new MessageChannel();\n", names_.targets[index],
                             names_.targets[target.related]);
      }
    }
    for (const std::string& counter : names_.counters) lines += fmt::format("let {} = 0;\n", counter);
    for (Index index = 0; index < code_.handles.size(); ++index) {
      const Handle& handle = code_.handles[index];
      if (handle.kind == HandleKind::listener) continue;
      const std::string settlers = fmt::format(", {}, {}", names_.resolvers[index], names_.rejecters[index]);
      lines += fmt::format("let {}{};\n", names_.handles[index], handle.deferred ? settlers : "");
    }
    return lines;
  }

  [[nodiscard]] std::string helpers() const {
    std::string text;
    if (uses(Verb::busy)) text += busy_helper;
    if (uses(Verb::sleep)) text += sleep_helper;
    if (uses(Verb::close)) text += on_node_10() ? close_socket_helper : close_port_helper;
    return text;
  }

  [[nodiscard]] std::string markup() const {
    std::vector<std::vector<Index>> children(code_.targets.size() + 1);
    for (Index index = 0; index < code_.targets.size(); ++index) {
      const Target& target = code_.targets[index];
      if (target.kind == Target::Kind::element)
        (target.related == none ? children.back() : children[target.related]).push_back(index);
    }
    std::string text;
    for (const Index root : children.back()) {
      append_element(text, root, children);
      text += '\n';
    }
    return text;
  }

  void append_element(std::string& text, Index element, const std::vector<std::vector<Index>>& children) const {
    text += fmt::format("<div id=\"{0}\">{0}", names_.targets[element]);
    for (const Index child : children[element]) append_element(text, child, children);
    text += "</div>";
  }

  [[nodiscard]] bool on_node_10() const { return !includes(Hosts::all_but_node_10, host_); }

  const Settings& settings_;
  const Code& code_;
  Identifiers names_;
  Host host_;
};

}  // namespace

Export write_export(const Scenario& scenario, Host host) { return Exporter{scenario, host}.write(); }

}  // namespace tickwise::scenario
