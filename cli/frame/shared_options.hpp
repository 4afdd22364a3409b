#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "cli/frame/options.hpp"
#include "oracle/conform/runtime.hpp"
#include "oracle/golden/discovery.hpp"
#include "oracle/input/load.hpp"
#include "oracle/input/setup.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/search_options.hpp"

// Options that several commands share. A command declares those that it honours, and no others.

namespace tickwise {

/// For a command whose search has other defaults than SearchOptions.
struct SearchLimitHelp {
  std::string_view time = "Real time for one search (default 10000)";
  std::string_view orders = "Orders that one search lists (default 100000)";
};

enum class Format : std::uint8_t { text, json };

/// FILE, `--as`, `--input`, `--root`, `--env` and `--`.
void declare_input(Options& options, InputRequest& input);
/// `--as`, `--input`, `--root`, `--env` and `--`.
void declare_reading(Options& options, InputRequest& input);
/// `--root`, `--env` and `--`.
void declare_surroundings(Options& options, InputRequest& input);
void declare_host(Options& options, Overrides& overrides);
void declare_default_host(Options& options, Overrides& overrides);
void declare_format(Options& options, Format& format);
/// `--jobs`. It also sets `jobs` to its default, the number of processors.
void declare_jobs(Options& options, unsigned& jobs);
void declare_jobs(Options& options, unsigned& jobs, std::string_view help);
void declare_shard(Options& options, Shard& shard);
/// A limit of real time, in milliseconds.
void declare_real_time(Options& options, std::string_view name, std::chrono::milliseconds& limit,
                       std::string_view help);
/// `--seed` and `--schedule`. A schedule also sets the host, so declare this after `--host`.
void declare_run_key(Options& options, RunKey& key, Overrides& overrides);
/// `--slack`, `--latency` and `--until`, under a heading of their own.
void declare_bounds(Options& options, Overrides& overrides);
/// The limits of one run and of input, under a heading of their own.
void declare_limits(Options& options, Overrides& overrides, InputRequest& input);
/// The limits of a search. Declare them straight after the other limits.
void declare_search_limits(Options& options, SearchOptions& search, const SearchLimitHelp& help = {});

/// `--runtime` and `--timeout`.
void declare_runtime(Options& options, std::optional<std::string>& runtime, RealRunOptions& real);

/// `search` under the bounds of `setup`, showing progress on a terminal and stopping at Ctrl-C.
[[nodiscard]] SearchOptions interactive_search(SearchOptions search, const Setup& setup);

}  // namespace tickwise
