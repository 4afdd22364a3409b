#include "playground/module/typed_program.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "oracle/course/puzzle.hpp"
#include "oracle/course/study.hpp"
#include "oracle/input/lone_text.hpp"
#include "oracle/search/sampling.hpp"
#include "oracle/text/claim_text.hpp"
#include "reports/json/json_parts.hpp"
#include "reports/page/page_data.hpp"
#include "reports/page/shell.hpp"
#include "reports/text/callbacks.hpp"
#include "reports/text/check_text.hpp"
#include "reports/text/ending.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

/// The browser wraps the lines.
constexpr Style unwrapped{.width = 10'000};

/// Low enough for a phone's memory, and for someone who waits at the keyboard.
Overrides playground_limits() {
  return {.limits = {.max_callbacks = 100'000,
                     .max_output_bytes = mebibyte,
                     .max_heap_bytes = 128 * mebibyte,
                     .max_real_time = std::chrono::seconds{2}}};
}

Puzzle puzzle_of(const TypedProgram& program) {
  if (is_typescript(program.kind)) throw InputError("the playground does not compile TypeScript; the npm package does");
  const std::string file = fmt::format("program.{}", to_string(program.kind));
  return make_puzzle(file, lone_source(file, program.text, program.kind));
}

std::vector<Study> studies_of(const Puzzle& puzzle, const TypedProgram& program, Margins margins) {
  SearchOptions search = brief_search();
  if (margins == Margins::brief) search.margin_effort_limit = std::chrono::milliseconds{15};
  return study_hosts(*puzzle.source, playground_limits(), program.hosts, Seed{0}, search);
}

bool has_open_margin(const Study& study) {
  return study.exploration.margin && study.exploration.margin->kind == Margin::Kind::at_least;
}

Json remarks_json(const Study& study, std::string_view file) {
  const Coverage& coverage = study.exploration.coverage;
  Json endings = Json::array();
  for (const Study::Run& run : study.runs) endings.push_back(ending_notes(run.traced.outcome, unwrapped));
  return {{"bounds", bounds_phrase(study.setup.bounds)},
          {"limited", !coverage.complete()},
          {"endings", std::move(endings)},
          {"races", races_text(study.exploration.races, file, unwrapped)}};
}

/// Each error that some order leaves uncaught, and each callback that starves the loop, once.
Json faults_json(const std::vector<Study>& studies) {
  Json faults = Json::array();
  const auto add = [&](std::string_view message, const Site& site) {
    const Json fault{{"message", message}, {"site", site_json(site)}};
    constexpr std::size_t most_faults = 100;
    if (faults.size() < most_faults && std::ranges::find(faults, fault) == faults.end()) faults.push_back(fault);
  };
  for (const Study& study : studies) {
    for (const Study::Run& run : study.runs) {
      const Outcome& outcome = run.traced.outcome;
      for (const Thrown& error : outcome.errors) add("uncaught " + error.text, error.site);
      if (outcome.starvation) add(ending_label(outcome), outcome.starvation->refiller.site);
    }
  }
  return faults;
}

Json verdict_json(const Source& source, Host host, const std::string& guess) {
  Overrides overrides = playground_limits();
  overrides.host = host;
  const Subject subject{{.path = source.name()}, source.name(), choose_setup(source, overrides)};
  SearchOptions search = brief_search();
  search.bounds = subject.setup.bounds;
  std::unique_ptr<Simulation> simulation = source.simulate(host, subject.setup.limits);
  const std::string usual = usual_output(*simulation, search, overrides.limits.max_output_bytes);
  CheckedClaim checked{.claim = PrintsExactly{read_answer(guess, usual), 0, false}, .typed = true};
  checked.judgement = check(*simulation, checked.claim, search, Burden::every_order);
  simulation.reset();  // Those of the other hosts need its room.
  checked.opinions = other_opinions(source, overrides, checked.claim, checked.judgement.verdict, search);
  const SharedText report = written_by([&](TextOut& out) { write_check_text(out, checked, subject, unwrapped); });
  return {{"verdict", to_string(checked.judgement.verdict)}, {"report", std::string_view{report}}};
}

}  // namespace

std::string orders_json(const TypedProgram& program, Margins margins) {
  const Puzzle puzzle = puzzle_of(program);
  const std::vector<Study> studies = studies_of(puzzle, program, margins);
  Json remarks = Json::array();
  for (const Study& study : studies) remarks.push_back(remarks_json(study, puzzle.name));
  const std::vector<UserClick> clicks = clicks_of(*puzzle.source);
  const SharedText page = written_by([&](TextOut& out) { write_page_data(out, puzzle, studies); });
  const SharedText reply = written_by([&](TextOut& out) {
    write_json_line(out, [&](JsonWriter& json) {
      json.members({{"title", puzzle.title},
                    {"remarks", std::move(remarks)},
                    {"faults", faults_json(studies)},
                    {"hasOpenMargin", std::ranges::any_of(studies, has_open_margin)},
                    {"lastClickMs", milliseconds_json(clicks.empty() ? Duration{} : clicks.back().at)}});
      json.key("page").verbatim(page);
    });
  });
  return std::string{std::string_view{reply}};
}

std::string verdicts_json(const TypedProgram& program, const std::string& guess) {
  const Puzzle puzzle = puzzle_of(program);
  Json verdicts = Json::array();
  for (const Host host : program.hosts) verdicts.push_back(verdict_json(*puzzle.source, host, guess));
  return json_line({{"verdicts", std::move(verdicts)}});
}

std::string single_file(const TypedProgram& program) {
  const Puzzle puzzle = puzzle_of(program);
  const SharedText page = player_shell(puzzle.title, {}, [&](TextOut& out) {
    write_page_data(out, puzzle, studies_of(puzzle, program, Margins::full));
  });
  return std::string{std::string_view{page}};
}

}  // namespace tickwise
