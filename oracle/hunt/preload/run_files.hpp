#pragma once

#include <span>
#include <string>
#include <string_view>

#include "oracle/hunt/preload/real.hpp"
#include "oracle/hunt/wire.hpp"

// The run's folder: the plan that it follows, and the journal of what it did.

namespace tickwise::preload {

/// False if this process is no part of a run.
[[nodiscard]] bool open_run_files();
[[nodiscard]] std::string in_run_folder(std::string_view name);

/// In the order of their indexes.
[[nodiscard]] std::span<const PlanEntry> planned(ScopeId scope, EntryKind kind);
/// Zero if the plan has no such entry.
[[nodiscard]] Nanos planned(ScopeId scope, EntryKind kind, std::uint64_t index);

/// Appends a line, whole, whatever other processes write.
void record(std::string line);
void record_numbers(std::string_view type, std::initializer_list<std::int64_t> numbers);
void record_measured(ScopeId scope, EntryKind kind, std::uint64_t index, Nanos span);
/// Notes that a scope waits for something that the clock does not control. `what` needs no escapes in JSON.
void record_outside(ScopeId scope, const std::string& what);

}  // namespace tickwise::preload
