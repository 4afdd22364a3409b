#include "cli/frame/parser.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

using Shape = Options::Shape;

/// Shows an option's placeholder and none of CLI11's notes on counts and conflicts.
class PlainFormatter final : public CLI::Formatter {
 public:
  PlainFormatter() {
    column_width(26);
    label("Positionals", "Arguments");
  }

  std::string make_option_opts(const CLI::Option* option) const override {
    const std::string placeholder = option->get_type_name();
    return placeholder.empty() ? placeholder : " " + placeholder;
  }
};

CLI::Option* add_to_app(CLI::App& app, const Options::Option& declared) {
  CLI::Option* option = app.add_option(std::string{declared.names}, CLI::callback_t{}, std::string{declared.help});
  option->group(std::string{declared.group})->type_name(std::string{declared.placeholder});
  switch (declared.shape) {
    case Shape::flag: return option->expected(0)->disable_flag_override()->take_last();
    case Shape::value: return option->take_last();
    case Shape::repeated: return option->take_all();
    case Shape::pair: return option->type_size(2)->expected(1);
    case Shape::argument: return option->required();
    case Shape::optional_argument: return option;
    case Shape::arguments: return option->required()->expected(1, -1)->allow_extra_args();
  }
  return option;
}

std::string_view long_name(const Options::Option& option) { return option.names.substr(option.names.find(',') + 1); }

void refuse_extras(const CLI::App& app, const Options& options) {
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    if (extra.size() < 2 || extra.front() != '-') throw CLI::ValidationError("unexpected argument \"" + extra + "\"");
    std::vector<std::string_view> names;
    for (const Options::Option& option : options.all()) names.push_back(long_name(option));
    const std::string name = extra.substr(0, extra.find('='));
    throw CLI::ValidationError(fmt::format("unknown option \"{}\"{}", name, did_you_mean(name, names)));
  }
}

void handle_values(const Options::Option& declared, const CLI::Option& parsed) {
  try {
    for (const std::string& typed : parsed.reduced_results()) declared.handle(typed);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", long_name(declared), error.what()));
  }
}

}  // namespace

std::optional<std::string> parse_arguments(const CommandEntry& command, const Options& options,
                                           const std::vector<std::string>& arguments) {
  CLI::App app{fmt::format("{}.\n", command.summary), fmt::format("tickwise {}", command.name)};
  app.allow_extras()->formatter(std::make_shared<PlainFormatter>());
  app.footer(fmt::format("Examples:\n{}", command.examples.substr(0, command.examples.size() - 1)));
  app.set_help_flag("-h,--help", "Show this help");

  std::vector<const CLI::Option*> parsed;
  for (const Options::Option& declared : options.all()) parsed.push_back(add_to_app(app, declared));
  for (const auto& [left, right] : options.conflicts()) {
    app.get_option(std::string{left})->excludes(app.get_option(std::string{right}));
  }

  try {
    app.parse(std::vector<std::string>{arguments.rbegin(), arguments.rend()});
    refuse_extras(app, options);
    for (std::size_t index = 0; index < parsed.size(); ++index) {
      if (parsed[index]->count() != 0) handle_values(options.all()[index], *parsed[index]);
    }
  } catch (const CLI::CallForHelp&) {
    return boost::replace_all_copy(app.help(), "\n\n\n", "\n\n");
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}\nSee \"tickwise {} --help\".", error.what(), command.name));
  }
  return std::nullopt;
}

}  // namespace tickwise
