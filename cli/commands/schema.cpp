#include "cli/frame/command.hpp"
#include "cli/frame/terminal.hpp"
#include "sim/scenario/scenario.hpp"

namespace tickwise {
namespace {

class SchemaCommand final : public Command {
 public:
  void declare(Options& /*options*/) override {}

  Status run() override {
    print(scenario_schema());
    return Status::done;
  }
};

}  // namespace

extern const CommandEntry schema_command{
    "schema", "Print the JSON Schema of scenario files, for an editor",
    "  tickwise schema > scenario.schema.json    then add \"$schema\": \"scenario.schema.json\" to a scenario\n",
    make_command<SchemaCommand>};

}  // namespace tickwise
