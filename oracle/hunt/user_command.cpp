#include "oracle/hunt/user_command.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "oracle/system/embedded_file.hpp"
#include "oracle/system/files.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {

std::span<const EmbeddedFile> hunt_agent_files();
std::span<const EmbeddedFile> hunt_library_files();

namespace {

using RealClock = std::chrono::steady_clock;

constexpr std::size_t output_to_keep = 4096;

/// In memory, since a temporary folder may forbid programs, or have a space in its name, which LD_PRELOAD cannot take.
Descriptor library_in_memory() {
#ifdef TICKWISE_HAS_PRELOAD
  Descriptor library{::memfd_create("tickwise-hunt", MFD_CLOEXEC), "memfd_create"};
  library.write(hunt_library_files().front().text);
  return library;
#else
  throw InputError("hunt cannot control Node on this system; it needs 64-bit Linux with glibc");
#endif
}

std::string list_starting_with(const std::string& word, const char* variable, const Launch& launch) {
  const bool is_unset = std::ranges::find(launch.environment, variable) != launch.environment.end();
  const char* rest = is_unset ? nullptr : std::getenv(variable);
  return fmt::format("{}={}{}{}", variable, word, rest == nullptr ? "" : " ", rest == nullptr ? "" : rest);
}

std::set<ScopeId> scopes_with(const Plan& plan, const std::function<bool(const PlanEntry&)>& is_wanted) {
  std::set<ScopeId> scopes;
  for (const PlanEntry& entry : plan.entries) {
    if (is_wanted(entry)) scopes.insert(entry.scope);
  }
  return scopes;
}

/// Follows a run's output and journal.
class RunWatcher {
 public:
  RunWatcher(const RunRequest& request, const std::filesystem::path& folder, const std::atomic<bool>* interrupted)
      : request_(request),
        journal_(::open((folder / journal_file).c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR), "open"),
        deadline_(std::chrono::years{1}, interrupted) {
    run_.plan = request.plan;
  }

  CommandRun watch(Launch launch) && {
    auto [out, out_writer] = Descriptor::pipe();
    auto [error, error_writer] = Descriptor::pipe();
    launch.descriptors = {nullptr, &out_writer, &error_writer};
    const ChildProcess child{launch};
    out_writer = {};
    error_writer = {};
    std::array<pollfd, 2> streams{{{out.number(), POLLIN, 0}, {error.number(), POLLIN, 0}}};
    for (bool has_ended = false; !has_ended; deadline_.check()) {
      run_.exit_code = child.exit_code();
      const bool is_closed = streams[0].fd < 0 && streams[1].fd < 0;
      const int wait = run_.exit_code ? 0 : is_closed ? 1 : static_cast<int>(waiting_slice.count());
      const bool has_output = ::poll(streams.data(), streams.size(), wait) > 0;
      if (streams[0].revents != 0 && !read_output(out, false)) streams[0].fd = -1;
      if (streams[1].revents != 0 && !read_output(error, true)) streams[1].fd = -1;
      read_journal();
      // Something that the command started may hold the pipes open after it has ended.
      has_ended = (run_.exit_code && !has_output) || is_silent_for_too_long();
    }
    return std::move(run_);
  }

 private:
  bool read_output(const Descriptor& stream, bool is_error) {
    std::string text;
    const bool is_open = stream.read_into(text, deadline_);
    if (request_.on_output) request_.on_output(text, is_error);
    std::string& kept = run_.last_output.append(text);
    kept.erase(0, kept.size() - std::min(kept.size(), output_to_keep));
    return is_open;
  }

  void read_journal() {
    while (journal_.read_into(unread_, deadline_)) continue;
    const std::size_t reports = run_.journal.reports;
    std::size_t start = 0;
    for (std::size_t end = 0; (end = unread_.find('\n', start)) != std::string::npos; start = end + 1)
      run_.journal.add(std::string_view{unread_}.substr(start, end - start));
    unread_.erase(0, start);
    if (run_.journal.reports == reports && !run_.exit_code) return;
    run_.longest_silence = std::max(run_.longest_silence, silence());
    last_report_ = RealClock::now();
  }

  [[nodiscard]] std::chrono::milliseconds silence() const {
    return std::chrono::ceil<std::chrono::milliseconds>(RealClock::now() - last_report_);
  }

  [[nodiscard]] bool is_silent_for_too_long() const {
    return silence() > request_.longest_silence ||
           (silence() > request_.longest_silence_after_failure && run_.journal.has_failed_test());
  }

  const RunRequest& request_;
  Descriptor journal_;
  Deadline deadline_;
  std::string unread_;
  RealClock::time_point last_report_ = RealClock::now();
  CommandRun run_;
};

void require_control(const CommandRun& run) {
  if (!run.journal.refusal.empty()) throw InputError("hunt cannot control " + run.journal.refusal);
  for (const std::string& runner : run.journal.runners) {
    if (run.exit_code != 0 || run.journal.followed_runners.contains(runner)) continue;
    throw InputError(fmt::format(
        "the command started {}, but that ran no test that hunt could control; use its default runner or pool",
        runner));
  }
  if (run.journal.has_clock || !run.exit_code) return;
  throw InputError(fmt::format(
      "the command ended with status {} and ran no script or test that hunt could control; it needs Node 18 or later "
      "for glibc, started on this machine with the environment that it was given{}{}",
      *run.exit_code, run.last_output.empty() ? "" : "\nIt printed:\n", run.last_output));
}

}  // namespace

/// Counts the runs. When the last ends, so do the processes that left their run's group.
class UserCommand::Running {
 public:
  explicit Running(UserCommand& command) : command_(command) {
    const std::scoped_lock lock{command_.mutex_};
    ++command_.running_;
  }
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running() {
    const std::scoped_lock lock{command_.mutex_};
    if (--command_.running_ == 0) kill_all_children();
  }

 private:
  UserCommand& command_;
};

UserCommand::UserCommand(std::vector<std::string> words, std::filesystem::path folder,
                         std::vector<std::string> environment, const std::atomic<bool>* interrupted)
    : launch_{std::move(words), std::move(folder), std::move(environment)},
      interrupted_(interrupted),
      library_(library_in_memory()) {
  std::string& program = launch_.command.front();
  const std::optional<std::filesystem::path> path = find_program(program);
  if (!path) {
    throw InputError(
        fmt::format("found no program \"{}\"; give the command as you would type it, as in "
                    "\"tickwise hunt -- npm test\" or \"tickwise hunt -- node script.js\"",
                    program));
  }
  program = *path;
  for (const EmbeddedFile& file : hunt_agent_files()) write_file(agent_folder_.path() / file.name, file.text);
}

Launch UserCommand::launch_in(const std::filesystem::path& run_folder, const RunRequest& request) const {
  const Plan& plan = request.plan;
  const std::string library = fmt::format("/proc/{}/fd/{}", ::getpid(), library_.number());
  const auto is_inspected = [&](const PlanEntry& entry) {
    return request.awaits_debugger && (plan.delays().empty() ? entry.kind == EntryKind::replayed : entry.is_delay());
  };
  const nlohmann::json settings{
      {"library", library},
      {"root", std::filesystem::current_path().string()},
      {"seed", std::to_string(plan.seed)},
      {"controls", !request.is_on_real_clock},
      {"surveys", request.surveys},
      {"traces", request.traces_output},
      {"named", scopes_with(plan, [&](const PlanEntry& entry) { return request.names_delays && entry.is_delay(); })},
      {"inspected", scopes_with(plan, is_inspected)}};
  write_file(run_folder / "settings.json", settings.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  const std::vector<PlanEntry> entries{plan.entries.begin(), plan.entries.end()};
  write_file(run_folder / plan_file,
             {reinterpret_cast<const char*>(entries.data()), entries.size() * sizeof(PlanEntry)});

  const std::string agent = "--require " + nlohmann::json((agent_folder_.path() / "agent.cjs").string()).dump();
  Launch launch = launch_;
  launch.environment.insert(
      launch.environment.end(),
      {fmt::format("{}={}", run_folder_variable, run_folder.string()),
       fmt::format("{}={}", agent_option_variable, agent), list_starting_with(agent, "NODE_OPTIONS", launch_),
       list_starting_with(library, "LD_PRELOAD", launch_), "UV_USE_IO_URING=0"});
  return launch;
}

CommandRun UserCommand::run(const RunRequest& request) {
  const TemporaryFolder folder;
  const Running running{*this};
  CommandRun run = RunWatcher{request, folder.path(), interrupted_}.watch(launch_in(folder.path(), request));
  if (!request.is_on_real_clock) require_control(run);
  return run;
}

}  // namespace tickwise
