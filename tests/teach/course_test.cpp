#include <boost/test/unit_test.hpp>
#include <set>

#include "oracle/course/catalogue.hpp"
#include "oracle/course/generate.hpp"
#include "oracle/system/files.hpp"
#include "oracle/text/words.hpp"
#include "reports/teach/course_text.hpp"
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
