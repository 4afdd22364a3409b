#include <fmt/core.h>

#include "cli/frame/command.hpp"
#include "cli/frame/output_files.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/workflow.hpp"
#include "oracle/golden/program_test.hpp"
#include "reports/text/layout.hpp"
#include "reports/text/phrases.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view example_script =
    R"(// A zero timeout races an immediate, so the golden file beside this one holds two orders.
setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
)";

constexpr std::string_view example_scenario = R"({
  "title": "A zero timeout races an immediate, so the golden file beside this one holds two orders",
  "main": [{"setTimeout": ["timeout"]}, {"setImmediate": ["immediate"]}, {"then": ["promise"]}]
}
)";

/// Adds to `done` what it did, and returns whether the file is new.
bool create_unless_present(const fs::path& path, std::string_view contents, std::string& done) {
  const bool is_new = !fs::exists(fs::symlink_status(path));
  if (is_new) write_file_and_folders(path, contents);
  done += fmt::format("{} {}\n", is_new ? "created" : "kept   ", printable(path.string()));
  return is_new;
}

class InitCommand final : public Command {
 public:
  void declare(Options& options) override {
    options.optional_argument("DIR", folder_, "The folder for the tests (default: orders)");
  }

  Status run() override {
    const fs::path folder = fs::proximate(folder_.value_or("orders"));
    const std::string word = shell_word((folder.native().starts_with('-') ? "./" : "") + folder.string());
    const Workflow workflow = workflow_for(word);
    const fs::path example = folder / (has_script_engine() ? "example.js" : "example.json");
    std::string done;
    if (create_unless_present(example, has_script_engine() ? example_script : example_scenario, done)) {
      for (const Finding& finding : program_test(example).run({.update = true})) {
        done += fmt::format("created {}\n", finding.site.file);
      }
    }
    if (create_unless_present(workflow.path, workflow.text, done) && !workflow.gets_tickwise) {
      done += "\nThe workflow runs the project's own Tickwise, so add it: npm install --save-dev TARBALL-OR-GIT-URL\n";
    }
    print(fmt::format("{}\nPut programs in that folder, then:\n{}", done,
                      table({{fmt::format("tickwise test {} --update", word), "record their orders"},
                             {fmt::format("tickwise test {}", word), "check them"}},
                            "  ")));
    return Status::done;
  }

 private:
  std::optional<std::string> folder_;
};

}  // namespace

extern const CommandEntry init_command{"init", "Start a folder of golden tests, with an example and a CI workflow",
                                       R"(  tickwise init                 in orders/; files that exist are kept
  tickwise init checks/timing
)",
                                       make_command<InitCommand>};

}  // namespace tickwise
