#include "oracle/conform/real_program.hpp"

#include "oracle/search/replay.hpp"
#include "oracle/system/files.hpp"
#include "sim/script/script.hpp"
#include "sim/script/source_text.hpp"

namespace tickwise {
namespace {

Export::Form form_of(ScriptKind kind) {
  if (kind == ScriptKind::module) return Export::Form::module;
  return kind == ScriptKind::html ? Export::Form::page : Export::Form::script;
}

RealProgram real_script(const Source& source, const InputRequest& request) {
  const ScriptInput& script = *script_input_of(source);
  const std::string_view text = snippet_of(source.text()).text;
  RealProgram program{.code = {form_of(script.kind), std::string(script.first_line - 1, '\n').append(text)},
                      .files = script.files,
                      .path = script.path,
                      .environment = script.environment};
  for (const UserClick& click : clicks_of(source)) program.code.clicks.push_back({click.selector, click.at});
  const std::optional<InputKind> kind = input_kind_of(request.path);
  const bool is_whole_file =
      kind && request.kind.value_or(*kind) == kind && !is_typescript(kind) && text == source.text();
  // Node cannot read a file that was saved as UTF-16.
  if (is_whole_file && read_file(request.path, request.max_bytes).ends_with(text))
    program.file = std::filesystem::absolute(request.path);
  return program;
}

}  // namespace

RealProgram real_program(const Source& source, const InputRequest& request, const Setup& setup) {
  RealProgram program =
      is_scenario(source) ? RealProgram{export_scenario(source, setup.host)} : real_script(source, request);
  program.until = setup.limits.until;
  const Outcome usual = replay(*source.simulate(setup.host, setup.limits), Seed{0}, setup.bounds);
  program.usual_time = usual.time;
  program.unset_variables = usual.omissions.unset_variables;
  return program;
}

}  // namespace tickwise
