// Holds the model against the record of what real browsers have.

#include "sim/script/browser/interfaces.hpp"

#include <boost/test/unit_test.hpp>
#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "oracle/search/replay.hpp"
#include "oracle/system/files.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"
#include "tests/support/files.hpp"

namespace tickwise::testing {
namespace {

/// The words of the window, of the tags, and of each interface and its prototype.
nlohmann::json record_of(Host host) {
  nlohmann::json record;
  for (const char* owner : {"window", "http://www.w3.org/1999/xhtml", "http://www.w3.org/2000/svg"}) {
    record[owner] = recorded_words(owner, host);
  }
  std::istringstream globals{recorded_words("window", host)};
  for (std::string word; globals >> word;) {
    const std::string name = word.substr(0, word.find_first_of("<{"));
    for (const std::string& owner : {name, name + ".prototype"}) {
      if (owner != "window") record[owner] = recorded_words(owner, host);
    }
  }
  return record;
}

std::string output_of(const std::string& text, Host host) {
  const Outcome outcome = replay(*read_script({.name = "main.js", .text = text})->simulate(host, {}), Seed{0}, {});
  return outcome.errors.empty() ? std::string{std::string_view{outcome.output}} : outcome.errors.front().text;
}

std::string with_helpers(const nlohmann::json& record, const std::string& call) {
  return "const record = " + record.dump() + ";\n" +
         read_file(project_path("tests/sim/script/browser/interface_checks.js")) + call;
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_page_has_the_globals_and_members_of_its_real_browser_and_no_others) {
  for (const char* name : {"chromium", "firefox"}) {
    const Host host = host_named(name);
    BOOST_TEST(output_of(with_helpers(record_of(host), "compareAll()"), host) == "compared over 5000\n");
  }
}

// A refusal ends the run, so the program is run again without that member until it gets through.
BOOST_AUTO_TEST_CASE(each_property_of_an_object_has_a_value_or_is_refused_by_name) {
  const std::regex refusal{R"(: (?:\w+\.)?(\w+) is not modelled on \w+, and a guess could give a wrong order; \w)"};
  for (const char* name : {"chromium", "firefox"}) {
    const Host host = host_named(name);
    const nlohmann::json reads = nlohmann::json::parse(output_of(with_helpers(record_of(host), "listReads()"), host));
    BOOST_TEST(reads.size() > 100U);
    for (const auto& [object, members] : reads.items()) {
      for (auto left = members.begin(); left != members.end();) {
        const std::string program = "const object = " + object + "; for (const key of " +
                                    nlohmann::json(nlohmann::json::array_t(left, members.end())).dump() +
                                    ") if (object[key] === undefined) console.log(key)";
        try {
          BOOST_TEST(output_of(program, host) == "", object << " on " << name << ": " << output_of(program, host));
          break;
        } catch (const Unsupported& error) {
          std::cmatch found;
          BOOST_REQUIRE_MESSAGE(std::regex_search(error.what(), found, refusal), error.what());
          left = std::find(left, members.end(), found.str(1));
          BOOST_REQUIRE_MESSAGE(left++ != members.end(), error.what());
        }
      }
    }
  }
}

}  // namespace tickwise::testing
