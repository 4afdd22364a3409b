#include "oracle/conform/real_program.hpp"

#include <algorithm>
#include <utility>

#include "oracle/input/files.hpp"
#include "oracle/input/program_root.hpp"
#include "oracle/search/replay.hpp"
#include "sim/script/script.hpp"
#include "sim/script/source_text.hpp"

namespace tickwise {
namespace {

Export::Form form_of(std::optional<InputKind> kind, std::string_view text) {
  if (kind == InputKind::mjs || kind == InputKind::mts) return Export::Form::module;
  // A lesson's name does not say what its puzzle is.
  const bool markup = !kind && text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with('<');
  return markup || kind == InputKind::html ? Export::Form::page : Export::Form::script;
}

RealProgram real_script(const Source& source, const InputRequest& request) {
  const std::optional<InputKind> kind = request.kind ? request.kind : input_kind_of(source.name());
  const std::string_view text = snippet_of(source.text()).text;
  auto [files, path] = find_program_root(request);
  RealProgram program{
      .code = {form_of(kind, text), std::string{text}}, .files = std::move(files), .path = std::move(path)};
  for (const UserClick& click : clicks_of(source)) program.code.clicks.push_back({click.selector, click.at});
  const bool runs_as_saved =
      kind && kind == input_kind_of(request.path) && !is_typescript(kind) && text == source.text();
  if (runs_as_saved) program.file = std::filesystem::absolute(request.path);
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
