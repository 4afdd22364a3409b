#pragma once

#include <cstdint>
#include <string_view>

#include "oracle/search/search_options.hpp"
#include "reports/text/style.hpp"
#include "reports/text/text_out.hpp"

namespace tickwise {

enum class Stream : std::uint8_t { out, error };

/// Thrown by `print` when nobody reads any more. It is no std::exception, so that only `main` catches it.
struct ClosedPipe {};

/// Writes at once, with no buffer, so that the two streams stay in order. Throws if the text cannot be written.
/// In what may be a log of GitHub Actions, no text acts as a workflow command.
void print(std::string_view text, Stream stream = Stream::out);

/// Whether the output may go to a log of GitHub Actions. The environment says so, or else `assume_github_log`.
[[nodiscard]] bool is_on_github();
void assume_github_log();
/// Prints whole lines that are meant as commands for that log.
void print_workflow_commands(std::string_view lines, Stream stream);

/// Prints what `write` writes, as it comes. The work is done by then, so Ctrl-C ends the process from here on.
void print_report(const TextOut::Writer& write, Stream stream = Stream::out);

/// Empty if the variable is not set.
[[nodiscard]] std::string_view environment_value(const char* name);

[[nodiscard]] bool is_terminal(Stream stream);

/// Colour only on a terminal and unless NO_COLOR is set, and that terminal's width.
[[nodiscard]] Style style_of(Stream stream = Stream::out);

/// Shows how far a long job has got, if standard error is a terminal. The next `print` erases it.
void show_progress(std::string_view line);
void show_search_progress(const SearchProgress& progress);

}  // namespace tickwise
