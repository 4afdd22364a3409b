#include <fmt/core.h>

#include <csignal>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/frame/interrupts.hpp"
#include "cli/frame/parser.hpp"
#include "cli/frame/terminal.hpp"
#include "oracle/system/memory.hpp"
#include "reports/text/excerpt.hpp"
#include "reports/text/layout.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/outcome.hpp"
#include "sim/core/spelling.hpp"
#include "sim/script/script.hpp"

namespace tickwise {
namespace {

std::string overview() {
  std::string text =
      "Tickwise tells in which orders a program's callbacks can run, on Node and in browsers.\n\n"
      "Usage: tickwise COMMAND [OPTIONS]\n\nCommands:\n";
  for (const CommandEntry* command : all_commands())
    text += fmt::format("  {:<11}{}\n", command->name, command->summary);
  return text +
         "\nExamples:\n"
         "  tickwise explore race.js                   every order that race.js can print\n"
         "  tickwise check race.js --answer \"1 4 3 2\"  is this order certain, possible or impossible?\n"
         "  tickwise compare race.js                   Node beside the browser\n"
         "  tickwise check --help                      the options of one command\n"
         "\nExit status: 0 done, 1 a verdict or test failed, 2 bad input, 3 a limit stopped the answer.\n";
}

const CommandEntry& command_named(const std::string& name) {
  std::vector<std::string_view> names;
  for (const CommandEntry* command : all_commands()) {
    if (command->name == name) return *command;
    names.push_back(command->name);
  }
  const bool names_a_file = name.find('.') != std::string::npos;
  const std::string hint =
      names_a_file ? fmt::format("; did you mean \"tickwise run {}\"?", name) : did_you_mean(name, names);
  throw InputError(fmt::format("unknown command \"{}\"{}\nSee \"tickwise --help\".", name, hint));
}

Status dispatch(std::vector<std::string> arguments) {
  if (arguments.empty()) {
    print(overview(), Stream::error);
    return Status::bad_input;
  }
  if (arguments.size() == 2 && arguments.front() == "help") arguments = {arguments.back(), "--help"};
  const std::string& name = arguments.front();
  if (name == "--help" || name == "-h" || name == "help" || name == "--version") {
    const std::string_view engine = has_script_engine() ? "" : " (without JavaScript)";
    print(name == "--version" ? fmt::format("tickwise {}{}\n", TICKWISE_VERSION, engine) : overview());
    return Status::done;
  }

  if (name == "--heap-images") {  // For the build.
    const HeapImages images = make_heap_images();
    print(images.bytes);
    fmt::print(stderr, "{}", images.pointers);
    return Status::done;
  }

  const CommandEntry& entry = command_named(name);
  const std::unique_ptr<Command> command = entry.make();
  Options options;
  command->declare(options);
  if (const auto help = parse_arguments(entry, options, {arguments.begin() + 1, arguments.end()})) {
    print(*help);
    return Status::done;
  }
  return command->run();
}

Status dispatch_or_complain(std::vector<std::string> arguments) {
  const auto complain = [](Status status, bool placed, std::string_view message) {
    std::string text = placed ? "" : "tickwise: ";
    for (const std::string_view line : split_lines(message)) text += printable(line) + '\n';
    print(text, Stream::error);
    return status;
  };
  try {
    return dispatch(std::move(arguments));
  } catch (const BadSyntax& error) {
    const Status status = complain(Status::bad_input, true, error.what());
    print(caret_excerpt(error.site(), error.line()), Stream::error);
    return status;
  } catch (const InputError& error) {
    return complain(Status::bad_input, !error.site().file.empty(), error.what());
  } catch (const std::bad_alloc&) {
    return complain(Status::limited, false,
                    memory_shortage("--max-output, --max-heap, --max-callbacks or --max-orders"));
  } catch (const std::exception& error) {
    return complain(Status::bad_input, false, error.what());
  }
}

}  // namespace
}  // namespace tickwise

int main(int argc, char** argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A write past the limit on file size then fails like one to a full disk.
  std::signal(SIGPIPE, SIG_IGN);  // A closed pipe then unwinds, which clears away temporary files and runtimes.
  try {
    return static_cast<int>(tickwise::dispatch_or_complain({argv + 1, argv + argc}));
  } catch (const tickwise::ClosedPipe&) {
    return 128 + SIGPIPE;  // What the shell would see had the signal not been ignored.
  } catch (const tickwise::Interrupted&) {
    tickwise::quit_by_interrupt();
    return 128 + SIGINT;
  } catch (const std::exception&) {
    return static_cast<int>(tickwise::Status::bad_input);  // Standard error itself cannot be written.
  }
}
