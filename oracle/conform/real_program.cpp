#include "oracle/conform/real_program.hpp"

#include <utility>

#include "oracle/input/files.hpp"
#include "oracle/input/program_root.hpp"
#include "oracle/search/replay.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

RealProgram real_script(const Source& source, const InputRequest& request) {
  const std::optional<InputKind> named = input_kind_of(request.path);
  const InputKind kind = request.kind.value_or(named.value_or(InputKind::js));
  const Export::Form form = kind == InputKind::html  ? Export::Form::page
                            : kind == InputKind::mjs ? Export::Form::module
                                                     : Export::Form::script;
  auto [files, path] = find_program_root(request);
  RealProgram program{.code = {form, source.text()}, .files = std::move(files), .path = std::move(path)};
  for (const UserClick& click : clicks_of(source)) program.code.clicks.push_back({click.selector, click.at});
  if (named == kind) program.file = std::filesystem::absolute(request.path);
  return program;
}

}  // namespace

RealProgram real_program(const Source& source, const InputRequest& request, const Setup& setup) {
  RealProgram program =
      is_scenario(source) ? RealProgram{export_scenario(source, setup.host)} : real_script(source, request);
  program.until = setup.limits.until;
  program.usual_time = replay(*source.simulate(setup.host, setup.limits), Seed{0}, setup.bounds).time;
  return program;
}

}  // namespace tickwise
