#include "cli/frame/shared_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "cli/frame/interrupts.hpp"
#include "cli/frame/terminal.hpp"
#include "cli/frame/values.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

void declare_size(Options& options, std::string_view name, std::size_t& bytes, std::string_view help) {
  constexpr std::uint64_t most_mebibytes = 1U << 20U;
  options.value(name, "MIB", help, [&bytes](const std::string& typed) {
    // WebAssembly has fewer addresses than may be asked for.
    bytes = std::min<std::uint64_t>(parse_number(typed, 1, most_mebibytes) * mebibyte, SIZE_MAX / 2);
  });
}

Shard parse_shard(std::string_view typed) {
  const std::size_t slash = typed.find('/');
  if (slash == std::string_view::npos) throw InputError(fmt::format("expected I/N, such as 1/4, not \"{}\"", typed));
  const std::size_t count = parse_number(typed.substr(slash + 1), 1, SIZE_MAX);
  const std::size_t index = parse_number(typed.substr(0, slash), 1, count);
  return {index, count};
}

}  // namespace

void declare_real_time(Options& options, std::string_view name, std::chrono::milliseconds& limit,
                       std::string_view help) {
  options.value(name, "MS", help, [&limit](const std::string& typed) {
    limit = std::chrono::ceil<std::chrono::milliseconds>(parse_duration(typed));
    if (limit.count() == 0) throw InputError("expected more than 0 ms");
  });
}

void declare_input(Options& options, InputRequest& input) {
  options.argument("FILE", input.path, ".json, .js, .cjs, .mjs, .html, lesson.md:LINE, or - for standard input");
  declare_reading(options, input);
}

void declare_reading(Options& options, InputRequest& input) {
  options.value("--as", "KIND", "Read FILE as json, js, cjs, mjs or html (standard input: js)",
                [&input](const std::string& typed) { input.kind = input_kind_named(typed); });
  options.repeated("--input", "TEXT", input.inputs,
                   "What a user does, as in \"click #save at 100ms\"; may be repeated");
  declare_surroundings(options, input);
}

void declare_surroundings(Options& options, InputRequest& input) {
  options.value("--root", "DIR", "The folder that a program may read (default: its package, else its folder)",
                [&input](const std::string& typed) { input.root = typed; });
  options.repeated("--env", "NAME=VALUE", "Set a variable of process.env, which is otherwise empty; may be repeated",
                   [&input](const std::string& typed) { assign_variable(input.environment, typed); });
  options.trailing("ARG...", "Give the program these arguments, in process.argv",
                   [&input](const std::string& typed) { add_argument(input.environment, typed); });
}

void declare_host(Options& options, Overrides& overrides) {
  options.value("--host", "HOST", "node, node@10|18|20|22|24|26, browser, chromium or firefox",
                [&overrides](const std::string& typed) { overrides.host = host_named(typed); });
}

void declare_default_host(Options& options, Overrides& overrides) {
  options.value("--default-host", "HOST", "The host for a program of that family that names none",
                [&overrides](const std::string& typed) { overrides.default_host = parse_nearest_host(typed); });
}

void declare_format(Options& options, Format& format) {
  options.value("--format", "text|json", "How to print the result", [&format](const std::string& typed) {
    if (typed != "text" && typed != "json") throw InputError(fmt::format("expected text or json, not \"{}\"", typed));
    format = typed == "json" ? Format::json : Format::text;
  });
}

void declare_jobs(Options& options, unsigned& jobs) {
  jobs = std::max(std::thread::hardware_concurrency(), 1U);
  declare_jobs(options, jobs, "Threads to use (default: one for each processor)");
}

void declare_jobs(Options& options, unsigned& jobs, std::string_view help) {
  constexpr std::uint64_t most_jobs = 1024;
  options.value("-j,--jobs", "N", help,
                [&jobs](const std::string& typed) { jobs = static_cast<unsigned>(parse_number(typed, 1, most_jobs)); });
}

void declare_shard(Options& options, Shard& shard) {
  options.value("--shard", "I/N", "Run only part I of N, for a CI matrix",
                [&shard](const std::string& typed) { shard = parse_shard(typed); });
}

void declare_run_key(Options& options, RunKey& key, Overrides& overrides) {
  options.value("--seed", "N", "Settle races by this seed (default 0: the usual order)",
                [&key](const std::string& typed) { key = Seed{parse_number(typed)}; });
  options.value("--schedule", "TOKEN", "Replay an order that explore or check found", [&](const std::string& typed) {
    const Host host = key.emplace<Schedule>(parse_schedule(typed)).host;
    if (overrides.host && *overrides.host != host) {
      throw InputError(
          fmt::format("this schedule is for {}, not {}; leave out --host", host.name, overrides.host->name));
    }
    overrides.host = host;
  });
  options.conflict("--seed", "--schedule");
}

void declare_bounds(Options& options, Overrides& overrides) {
  options.group("Virtual time");
  options.value("--slack", "MS|any", "How long the process may stall (default 5; any also lifts --latency)",
                [&overrides](const std::string& typed) { overrides.slack.emplace(parse_bound(typed)); });
  options.value("--latency", "MS|any", "How long a pool job, fetch or socket event may take (default 50)",
                [&overrides](const std::string& typed) { overrides.latency.emplace(parse_bound(typed)); });
  options.value("--until", "MS", "Start no callback after this time",
                [&overrides](const std::string& typed) { overrides.limits.until = parse_duration(typed); });
}

void declare_limits(Options& options, Overrides& overrides, InputRequest& input) {
  Limits& limits = overrides.limits;
  limits.interrupted = interrupt_flag();
  options.group("Limits");
  options.number("--max-callbacks", limits.max_callbacks, "Callbacks in one run (default 5000000)", 1);
  declare_size(options, "--max-input", input.max_bytes, "Size of a file read (default 64)");
  declare_size(options, "--max-output", limits.max_output_bytes, "Output of one run (default 256)");
  declare_size(options, "--max-heap", limits.max_heap_bytes, "JavaScript heap (default 512)");
  declare_real_time(options, "--max-callback-time", limits.max_real_time, "Real time for one callback (default 10000)");
}

void declare_search_limits(Options& options, SearchOptions& search, const SearchLimitHelp& help) {
  declare_real_time(options, "--max-search-time", search.time_limit, help.time);
  options.number("--max-orders", search.max_orders, help.orders, 1);
}

void declare_runtime(Options& options, std::optional<std::string>& runtime, RealRunOptions& real) {
  options.text("--runtime", "PATH", runtime, "The real runtime: a path, or a name on PATH (default: one for the host)");
  declare_real_time(options, "--timeout", real.time_limit, "Real time for one run (default 10000)");
}

SearchOptions interactive_search(SearchOptions search, const Setup& setup) {
  search.bounds = setup.bounds;
  search.interrupted = catch_interrupt();
  if (is_terminal(Stream::error)) search.on_progress = show_search_progress;
  return search;
}

}  // namespace tickwise
