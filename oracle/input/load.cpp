#include "oracle/input/load.hpp"

#include <utility>

#include "oracle/input/files.hpp"
#include "oracle/input/program_root.hpp"
#include "oracle/lesson/reference.hpp"
#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

InputKind kind_requested(const InputRequest& request) {
  if (request.kind) return *request.kind;
  if (request.path == standard_input_path) return InputKind::js;
  if (const auto kind = input_kind_of(request.path)) return *kind;
  throw InputError(Site{request.path},
                   "expected a .json, .js, .cjs, .mjs or .html file; for any other, say what it holds with --as");
}

ScriptKind script_kind_of(InputKind kind) {
  switch (kind) {
    case InputKind::cjs: return ScriptKind::commonjs;
    case InputKind::mjs: return ScriptKind::module;
    case InputKind::html: return ScriptKind::html;
    default: return ScriptKind::detect;
  }
}

}  // namespace

std::unique_ptr<Source> load_source(const InputRequest& request) {
  if (std::unique_ptr<Source> source = load_referenced(request)) return source;
  std::string text = read_text(request.path, request.max_bytes);
  return source_from_text(std::move(text), kind_requested(request), request);
}

std::unique_ptr<Source> source_from_text(std::string text, InputKind kind, const InputRequest& request) {
  std::string name{request.path == standard_input_path ? standard_input_name : request.path};
  if (kind == InputKind::json)
    return read_scenario(std::move(name), std::move(text.insert(0, request.first_line - 1, '\n')));
  auto [files, path] = find_program_root(request);
  return read_script({.name = std::move(name),
                      .text = std::move(text),
                      .kind = script_kind_of(kind),
                      .first_line = request.first_line,
                      .files = std::move(files),
                      .path = std::move(path)});
}

}  // namespace tickwise
