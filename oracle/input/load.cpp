#include "oracle/input/load.hpp"

#include <fmt/core.h>

#include <utility>

#include "oracle/input/lone_text.hpp"
#include "oracle/input/program_root.hpp"
#include "oracle/input/reference.hpp"
#include "oracle/input/typescript.hpp"
#include "oracle/system/files.hpp"
#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

/// Standard input is JavaScript. Text that no script starts with gets a better hint than a syntax error.
void require_script(std::string_view text) {
  const InputKind kind = input_kind_of_text(text);
  if (kind == InputKind::js) return;
  throw InputError(Site{std::string{standard_input_name}},
                   fmt::format("this looks like {}, not JavaScript; add --as {}",
                               kind == InputKind::html ? "a page" : "a scenario", to_string(kind)));
}

InputKind kind_requested(const InputRequest& request, std::string_view text) {
  if (request.kind) return *request.kind;
  if (request.path == standard_input_path) {
    require_script(text);
    return InputKind::js;
  }
  if (const auto kind = input_kind_of(request.path)) return *kind;
  throw InputError(Site{request.path},
                   "expected a .json, .js, .cjs, .mjs or .html file; for any other, say what it holds with --as");
}

}  // namespace

ScriptKind script_kind_of(InputKind kind) {
  switch (kind) {
    case InputKind::cjs:
    case InputKind::cts: return ScriptKind::commonjs;
    case InputKind::mjs:
    case InputKind::mts: return ScriptKind::module;
    case InputKind::html: return ScriptKind::html;
    default: return ScriptKind::detect;
  }
}

std::unique_ptr<Source> load_source(const InputRequest& request) {
  if (std::unique_ptr<Source> source = load_referenced(request)) return source;
  std::string text = read_text(request.path, request.max_bytes);
  const InputKind kind = kind_requested(request, text);
  return source_from_text(std::move(text), kind, request);
}

std::unique_ptr<Source> source_from_text(std::string text, InputKind kind, const InputRequest& request) {
  std::string name{request.path == standard_input_path ? standard_input_name : request.path};
  if (kind == InputKind::json) {
    if (!request.inputs.empty()) throw InputError("--input is for scripts and pages; a scenario has the key \"input\"");
    return read_scenario(std::move(name), std::move(text.insert(0, request.first_line - 1, '\n')));
  }
  if (is_typescript(kind)) {
    text = compile_typescript(text, std::filesystem::path{request.path}.replace_extension(to_string(kind)), name);
  }
  auto [files, path] = find_program_root(request);
  return read_script({.name = std::move(name),
                      .text = std::move(text),
                      .kind = script_kind_of(kind),
                      .first_line = request.first_line,
                      .inputs = request.inputs,
                      .hosts = request.hosts,
                      .files = std::move(files),
                      .path = std::move(path),
                      .environment = request.environment});
}

}  // namespace tickwise
