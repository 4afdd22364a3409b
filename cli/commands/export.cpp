#include "cli/frame/command.hpp"
#include "cli/frame/output_files.hpp"
#include "cli/frame/shared_options.hpp"
#include "cli/frame/terminal.hpp"
#include "oracle/system/files.hpp"
#include "sim/scenario/scenario.hpp"

namespace tickwise {
namespace {

class ExportCommand final : public Command {
 public:
  void declare(Options& options) override {
    declare_input(options, input_);
    declare_host(options, overrides_);
    options.text("-o,--output", "FILE", output_, "Write to this file, not to standard output");
  }

  Status run() override {
    const std::unique_ptr<Source> source = load_source(input_);
    const Export exported = export_scenario(*source, choose_setup(*source, overrides_).host);
    if (!output_) {
      print(exported.text);
      return Status::done;
    }
    check_code_path(*output_, exported, *source);
    write_file(*output_, exported.text);
    return Status::done;
  }

 private:
  InputRequest input_;
  Overrides overrides_;
  std::optional<std::string> output_;
};

}  // namespace

extern const CommandEntry export_command{"export", "Write a JSON scenario as JavaScript or HTML that real runtimes run",
                                         "  tickwise export race.json -o race.js && node race.js\n"
                                         "  tickwise export click.json --host browser -o click.html\n",
                                         make_command<ExportCommand>};

}  // namespace tickwise
