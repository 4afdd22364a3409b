#include <boost/test/unit_test.hpp>
#include <set>

#include "oracle/course/catalogue.hpp"
#include "oracle/course/generate.hpp"
#include "oracle/course/study.hpp"
#include "oracle/system/files.hpp"
#include "oracle/text/words.hpp"
#include "reports/teach/course_text.hpp"
#include "reports/teach/story.hpp"
#include "sim/browser/rules.hpp"
#include "sim/node/rules.hpp"
#include "sim/script/script.hpp"
#include "tests/support/files.hpp"

namespace tickwise {
namespace {

using testing::project_path;

boost::test_tools::assertion_result with_engine(boost::unit_test::test_unit_id /*test*/) { return has_script_engine(); }

BOOST_AUTO_TEST_CASE(the_manual_words_each_rule_as_the_program_does) {
  BOOST_TEST(read_text(project_path("docs/rules.md")) == rules_markdown(),
             "run: tickwise list --rules > docs/rules.md");
}

BOOST_AUTO_TEST_CASE(each_file_of_the_catalogue_has_its_place_in_the_course,
                     *boost::unit_test::precondition(with_engine)) {
  const std::string outline = read_text(project_path("scenarios/README.md"));
  std::set<std::string> listed;
  for (const Puzzle& puzzle : catalogue()) {
    BOOST_TEST_INFO_SCOPE(puzzle.name);
    BOOST_TEST(listed.insert(puzzle.source->name()).second);
    BOOST_TEST(has_part(outline, '[' + puzzle.title + "](" + puzzle.source->name() + ')'));
    BOOST_TEST(puzzle.description.ends_with('.'));
    BOOST_TEST(!puzzle.topic.empty());
    BOOST_TEST(!puzzle.source->settings().hosts.empty());
  }
  BOOST_TEST(listed.size() >= 60U);
  for (const auto& file : std::filesystem::directory_iterator{project_path("scenarios")}) {
    const std::string name = file.path().filename();
    if (input_kind_of(name) && !name.ends_with("schema.json"))
      BOOST_TEST(listed.contains(name), name << " is not listed");
  }
}

/// A story prints what its run does, gives a rule for each callback, and parts from the others at a race.
void check_story(const Study& study, std::size_t run, std::vector<Fork> forks, std::string_view file) {
  std::size_t races = 0;
  const Story story = tell(study, run, std::move(forks), file, [&](const Story::Step& step, const Story& /*story*/) {
    if (step.kind == Story::Step::Kind::starts) BOOST_TEST(step.rule != nullptr, step.text);
    if (step.kind == Story::Step::Kind::race) ++races;
  });
  std::string printed;
  story.for_each_line([&](const Story::Line& line) { printed.append(line.text) += '\n'; });
  BOOST_TEST(printed == study.runs[run].traced.outcome.output.view());
  BOOST_TEST(races == story.forks.size());
  BOOST_TEST(story.forks.empty() == (study.runs.size() == 1));
}

BOOST_AUTO_TEST_CASE(the_stories_of_the_catalogue_hold_together_and_show_every_rule,
                     *boost::unit_test::precondition(with_engine)) {
  std::set<const Rule*> shown;
  for (const Puzzle& puzzle : catalogue()) {
    for (const Study& study : study_hosts(*puzzle.source, {}, {}, Seed{0}, {})) {
      BOOST_TEST_INFO_SCOPE(puzzle.name << " on " << study.setup.host.name);
      std::size_t run = 0;
      for (std::vector<Fork>& forks : find_forks(study)) {
        check_story(study, run, std::move(forks), puzzle.source->name());
        for (const Trace::Event& event : study.runs[run++].traced.trace) shown.insert(event.rule);
      }
    }
  }
  for (const auto rules : {node_rules(), browser_rules()}) {
    for (const Rule* rule : rules) BOOST_TEST(shown.contains(rule), "no puzzle shows the rule " << rule->name);
  }
}

BOOST_AUTO_TEST_CASE(generated_puzzles_are_distinct_and_do_not_depend_on_the_count,
                     *boost::unit_test::precondition(with_engine)) {
  const std::vector<GeneratedPuzzle> many = generate({.seed = 5, .count = 20});
  std::set<std::string> programs;
  for (const GeneratedPuzzle& puzzle : many) {
    BOOST_TEST(programs.insert(puzzle.code).second);
    BOOST_TEST(puzzle.orders.size() == 1U);
  }
  BOOST_TEST(generate({.seed = 5}).front().code == many.front().code);
  BOOST_TEST(!programs.contains(generate({.seed = 6}).front().code));
}

}  // namespace
}  // namespace tickwise
