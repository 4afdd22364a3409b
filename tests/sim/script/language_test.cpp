// The language and its built-ins against those of each real host.

#include <fmt/format.h>

#include <boost/test/data/test_case.hpp>
#include <boost/test/unit_test.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "oracle/input/load.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/system/files.hpp"
#include "tests/sim/script/scripts.hpp"
#include "tests/support/files.hpp"

namespace tickwise::testing {
namespace {

const std::vector<ScriptCase> language_cases{
    {"a function that is not modelled can be tested for", "console.log(typeof Atomics.waitAsync)", "function"},
    {"and not called", "Atomics.waitAsync()", "refused at line 1: Atomics.waitAsync"},
    {"an object likewise", "if (typeof Temporal === 'object') Temporal.Now.instant",
     "refused at line 1: Temporal.Now.instant"},
    {"a class likewise", "new Temporal.Duration()", "refused at line 1: Temporal.Duration"},
    {"a value cannot be read", "RegExp['$+']", "refused at line 1: RegExp.$+"},
    {"a program can supply what its host lacks",
     "Array.prototype.at = () => 'mine'; var globalThis = 1; console.log([].at(0), globalThis)", "mine 1", "node@10"},
    {"Node's modules work where the host lacks what they are written with",
     "console.log(new URL('a?b=c', 'http://d').searchParams.get('b'), require('util').inspect({ a: [Symbol('e')] }), "
     "typeof TextEncoder)",
     "c { a: [ Symbol(e) ] } undefined", "node@10"},
    {"newer syntax names the way out", "\nconst a = b?.c;",
     "main.js:2:12: SyntaxError: node@10 lacks this syntax; choose a newer host", "node@10"},
    {"a field of a timer that is not modelled", "({ ...setTimeout(() => {}) })",
     "refused at line 1: the field _idlePrev of the Timeout object"},
    {"an empty resource beside another", "(async () => { await using a = null, b = null })()",
     "refused at line 1: `await using` of null or undefined beside another `using`"},
    {"the longest string is named", "console.log(require('buffer').kStringMaxLength)", "536870888"},
    {"a time zone", "process.env.TZ = 'UTC';\nprocess.env.TZ = 'Asia/Tokyo'",
     "refused at line 2: a time zone in process.env.TZ"},
    {"the temporary folder follows the environment", "process.env.TMP = '/tmp/x/'; console.log(require('os').tmpdir())",
     "/tmp/x"},
    {"a date that Firefox may read otherwise", "new Date('item 5')",
     "refused at line 1: parsing a date in an unusual format", "firefox"},
    {"import attributes in a browser", "import('./a.css', { with: { type: 'css' } })",
     "refused at line 1: an import with attributes", "chromium"},
};

}  // namespace

BOOST_DATA_TEST_CASE(what_a_host_lacks_is_absent_and_what_the_model_lacks_is_refused,
                     boost::unit_test::data::make(language_cases), row) {
  BOOST_TEST(told(*script_of(row.text), row.host) == row.expected);
}

BOOST_AUTO_TEST_CASE(each_host_has_the_builtins_that_were_recorded) {
  const std::string table = read_file(project_path("sim/script/js/host_builtins.json"));
  const nlohmann::json lister = read_file(project_path("sim/script/tools/list_builtins.js"));
  const nlohmann::json hosts = nlohmann::json::parse(table).at("hosts");
  BOOST_TEST(hosts.size() == 8);
  for (const auto& entry : hosts.items()) {
    const std::string program =
        fmt::format("const host = '{}', table = {}, list = eval({});\n{}", entry.key(), table, lister.dump(),
                    read_file(project_path("tests/sim/script/builtins_differences.js")));
    BOOST_TEST_INFO(entry.key());
    BOOST_TEST(told(*script_of(program), entry.key()) == "compared");
  }
}

// The second run starts from a snapshot, and reads its modules back from bytecode.
BOOST_AUTO_TEST_CASE(the_language_behaves_as_was_recorded_on_each_host) {
  const std::filesystem::path folder = project_path("tests/data/language");
  std::size_t records = 0;
  for (const std::filesystem::path& file : std::filesystem::directory_iterator{folder}) {
    if (!file.string().ends_with(".observed.json")) continue;
    const nlohmann::json recording = nlohmann::json::parse(std::ifstream{file});
    const auto program = recording.at("program").get<std::string>();
    const std::unique_ptr<Source> source = load_source({.path = (folder / program).string(), .root = folder});
    for (const auto& record : recording.at("observed").items()) {
      const auto lines = record.value().at("outcomes").at(0).at("stdout").get<std::vector<std::string>>();
      const std::unique_ptr<Simulation> simulation = source->simulate(host_named(record.key()), {});
      for (int runs = program.ends_with(".mjs") ? 2 : 1; runs > 0; --runs) {
        BOOST_TEST_INFO(program << " on " << record.key());
        BOOST_TEST(split_lines(replay(*simulation, Seed{0}, {}).output) == lines, boost::test_tools::per_element());
      }
      ++records;
    }
  }
  BOOST_TEST(records >= 57);
}

}  // namespace tickwise::testing
