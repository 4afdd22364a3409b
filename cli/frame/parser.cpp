#include "cli/frame/parser.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "oracle/system/windows.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/spelling.hpp"

namespace tickwise {
namespace {

using Shape = Options::Shape;

constexpr std::size_t help_column = 26;

/// Shows an option's placeholder and none of CLI11's notes on counts and conflicts.
class PlainFormatter final : public CLI::Formatter {
 public:
  PlainFormatter() {
    column_width(help_column);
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
    case Shape::optional_argument:
    case Shape::trailing: return option;
    case Shape::arguments: return option->required()->expected(1, -1)->allow_extra_args();
  }
  return option;
}

std::string_view long_name(const Options::Option& option) { return option.names.substr(option.names.find(',') + 1); }

void refuse_extras(const CLI::App& app, const Options& options) {
  for (const std::string& extra : app.remaining()) {
    if (extra == "--") continue;
    if (extra.size() < 2 || extra.front() != '-') {
      const bool takes_command = std::ranges::count(options.all(), "COMMAND...", &Options::Option::placeholder) != 0;
      throw CLI::ValidationError(
          fmt::format("unexpected argument \"{}\"{}", extra, takes_command ? "; put -- before the command" : ""));
    }
    std::vector<std::string_view> names;
    for (const Options::Option& option : options.all()) {
      if (option.shape != Shape::trailing) names.push_back(long_name(option));
    }
    const std::string name = extra.substr(0, extra.find('='));
    throw CLI::ValidationError(fmt::format("unknown option \"{}\"{}", name, did_you_mean(name, names)));
  }
}

bool takes_path(const Options::Option& option) {
  const std::string_view shown = option.placeholder.empty() ? option.names : option.placeholder;
  return shown == "FILE" || shown == "DIR" || shown.starts_with("PATH");
}

void handle_values(const Options::Option& declared, const CLI::Option& parsed) {
  try {
    for (const std::string& typed : parsed.reduced_results())
      declared.handle(takes_path(declared) ? typed_path(typed) : typed);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", long_name(declared), error.what()));
  }
}

using Word = std::vector<std::string>::const_iterator;

void parse_words(CLI::App& app, Word first, Word last) {
  app.parse(std::vector<std::string>{std::reverse_iterator{last}, std::reverse_iterator{first}});
}

/// The first `--` that follows a positional argument, if the command takes one, or else the end.
Word end_of_own_words(CLI::App& app, const std::vector<std::string>& words) {
  const auto is_given = [](const CLI::Option* option) { return option->get_positional() && option->count() != 0; };
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word != "--") continue;
    if (std::ranges::none_of(app.get_options(), &CLI::Option::get_positional)) return word;
    try {
      parse_words(app, words.begin(), word);
    } catch (const CLI::ParseError&) {
      // The words that count are parsed again, and the error is reported then.
    }
    if (std::ranges::any_of(app.get_options(), is_given)) return word;
  }
  return words.end();
}

}  // namespace

std::optional<std::string> parse_arguments(const CommandEntry& command, const Options& options,
                                           const std::vector<std::string>& arguments) {
  CLI::App app{fmt::format("{}.\n", command.summary), fmt::format("tickwise {}", command.name)};
  app.allow_extras()->formatter(std::make_shared<PlainFormatter>());
  std::string footer = fmt::format("Examples:\n{}", command.examples.substr(0, command.examples.size() - 1));
  app.set_help_flag("-h,--help", "Show this help");

  std::vector<std::pair<const Options::Option*, const CLI::Option*>> parsed;
  const Options::Option* trailing = nullptr;
  for (const Options::Option& declared : options.all()) {
    if (declared.shape == Shape::trailing) {
      trailing = &declared;
      footer.insert(0, fmt::format("Last of all:\n  -- {:<{}}{}\n\n", declared.placeholder,
                                   help_column - std::string_view{"  -- "}.size(), declared.help));
    } else {
      parsed.emplace_back(&declared, add_to_app(app, declared));
    }
  }
  app.footer(footer);
  for (const auto& [left, right] : options.conflicts()) {
    app.get_option(std::string{left})->excludes(app.get_option(std::string{right}));
  }

  try {
    const auto end = trailing == nullptr ? arguments.end() : end_of_own_words(app, arguments);
    parse_words(app, arguments.begin(), end);
    refuse_extras(app, options);
    for (const auto& [declared, option] : parsed) {
      if (option->count() != 0) handle_values(*declared, *option);
    }
    if (trailing != nullptr && end != arguments.end()) std::for_each(end + 1, arguments.end(), trailing->handle);
  } catch (const CLI::CallForHelp&) {
    return boost::replace_all_copy(app.help(), "\n\n\n", "\n\n");
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}\nSee \"tickwise {} --help\".", error.what(), command.name));
  }
  return std::nullopt;
}

}  // namespace tickwise
