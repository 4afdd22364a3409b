#include "oracle/input/load.hpp"

#include <utility>

#include "oracle/input/files.hpp"
#include "sim/core/input_error.hpp"
#include "sim/scenario/scenario.hpp"

namespace tickwise {
namespace {

InputKind kind_requested(const InputRequest& request) {
  if (request.kind) return *request.kind;
  if (request.path == standard_input_path) return InputKind::js;
  if (const auto kind = input_kind_of(request.path)) return *kind;
  throw InputError(Site{request.path},
                   "expected a .json, .js, .cjs, .mjs or .html file; for any other, say what it holds with --as");
}

}  // namespace

std::unique_ptr<Source> load_source(const InputRequest& request) {
  std::string text = read_text(request.path, request.max_bytes);
  return source_from_text(std::move(text), kind_requested(request), request);
}

std::unique_ptr<Source> source_from_text(std::string text, InputKind kind, const InputRequest& request) {
  std::string name{request.path == standard_input_path ? standard_input_name : request.path};
  if (kind == InputKind::json) return read_scenario(std::move(name), std::move(text));
  throw InputError(Site{name}, "this build of Tickwise has no JavaScript engine");
}

}  // namespace tickwise
