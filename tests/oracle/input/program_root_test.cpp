#include "oracle/input/program_root.hpp"

#include <boost/test/unit_test.hpp>

#include "sim/core/input_error.hpp"
#include "tests/support/process.hpp"

namespace tickwise {
namespace {

struct Project : testing::Scratch {
  Project() {
    for (const char* name : {"outside.txt", "app/package.json", "app/.env", "app/src/main.js", "app/.cache/old.js"})
      write(name, "{}");
    std::filesystem::create_symlink(path("outside.txt"), path("app/out"));
    std::filesystem::create_symlink(path("app/.env"), path("app/hidden"));
    std::filesystem::create_symlink(path("app/src/main.js"), path("app/inside"));
  }
};

BOOST_FIXTURE_TEST_CASE(the_root_is_the_nearest_package, Project) {
  BOOST_TEST(find_program_root({.path = path("app/src/main.js")}).path == "src/main.js");
  BOOST_TEST(find_program_root({.path = path("app/inside")}).path == "src/main.js");
  BOOST_TEST(find_program_root({.path = path("app/.cache/old.js")}).path == "old.js");
}

BOOST_FIXTURE_TEST_CASE(a_requested_root_must_hold_the_program, Project) {
  BOOST_TEST(find_program_root({.path = path("app/src/main.js"), .root = path()}).path == "app/src/main.js");
  BOOST_CHECK_THROW((void)find_program_root({.path = path("outside.txt"), .root = path("app")}), InputError);
}

BOOST_FIXTURE_TEST_CASE(links_reach_neither_out_of_the_root_nor_dot_files, Project) {
  const auto files = find_program_root({.path = path("app/src/main.js")}).files;
  BOOST_TEST(!files->stat("out"));
  BOOST_TEST(!files->stat("hidden"));
  BOOST_TEST(files->stat("inside")->size == 2);
  std::vector<std::string> names = files->list("");
  std::sort(names.begin(), names.end());
  BOOST_TEST(names == (std::vector<std::string>{"inside", "package.json", "src"}), boost::test_tools::per_element());
}

}  // namespace
}  // namespace tickwise
