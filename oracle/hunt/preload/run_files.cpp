#include "oracle/hunt/preload/run_files.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

namespace tickwise::preload {
namespace {

// Threads use these until the process is gone, so they have no destructors.
const char* run_folder = nullptr;
std::span<const PlanEntry> plan;
int journal = -1;

}  // namespace

bool open_run_files() {
  const char* folder = std::getenv(run_folder_variable);
  if (folder == nullptr) return false;
  run_folder = ::strdup(folder);
  journal = REAL(open)(in_run_folder(journal_file).c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  const int file = REAL(open)(in_run_folder(plan_file).c_str(), O_RDONLY | O_CLOEXEC);
  if (journal < 0 || file < 0) return false;
  const auto size = static_cast<std::size_t>(::lseek(file, 0, SEEK_END));
  const void* entries = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
  if (entries != MAP_FAILED) plan = {static_cast<const PlanEntry*>(entries), size / sizeof(PlanEntry)};
  ::close(file);
  return true;
}

std::string in_run_folder(std::string_view name) { return std::string{run_folder}.append("/").append(name); }

std::span<const PlanEntry> planned(ScopeId scope, EntryKind kind) {
  const auto key = [](const PlanEntry& entry) { return std::pair{entry.scope, entry.kind}; };
  return {std::ranges::lower_bound(plan, std::pair{scope, kind}, {}, key),
          std::ranges::upper_bound(plan, std::pair{scope, kind}, {}, key)};
}

Nanos planned(ScopeId scope, EntryKind kind, std::uint64_t index) {
  const std::span<const PlanEntry> entries = planned(scope, kind);
  const auto entry = std::ranges::lower_bound(entries, index, {}, &PlanEntry::index);
  return entry != entries.end() && entry->index == index ? std::chrono::microseconds{entry->microseconds} : 0us;
}

void record(std::string line) {
  line += '\n';
  REAL(write)(journal, line.data(), line.size());
}

void record_numbers(std::string_view type, std::initializer_list<std::int64_t> numbers) {
  std::string line = "[\"" + std::string{type} + '"';
  for (const std::int64_t number : numbers) line += ',' + std::to_string(number);
  record(line + ']');
}

void record_measured(ScopeId scope, EntryKind kind, std::uint64_t index, Nanos span) {
  if (scope == no_scope) return;
  record_numbers("measured", {scope, static_cast<int>(kind), static_cast<std::int64_t>(index), span / 1us});
}

void record_outside(ScopeId scope, const std::string& what) {
  static PER_THREAD std::size_t last;
  const std::string line = "[\"outside\"," + std::to_string(scope) + ",\"" + what + "\"]";
  const std::size_t hash = std::hash<std::string>{}(line);
  if (std::exchange(last, hash) != hash) record(line);
}

}  // namespace tickwise::preload
