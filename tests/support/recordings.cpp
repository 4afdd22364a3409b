#include "tests/support/recordings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "oracle/input/load.hpp"
#include "oracle/input/setup.hpp"
#include "oracle/search/check.hpp"
#include "oracle/search/explore.hpp"
#include "oracle/search/replay.hpp"
#include "oracle/search/sweep.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise::testing {
namespace {

struct RecordedOrder {
  PrintsExactly claim;
  std::size_t count = 0;
};

struct Record {
  std::string program;
  Host host;
  std::size_t runs = 0;
  std::vector<RecordedOrder> orders;
};

Record record_from(const std::string& program, const std::string& host, const nlohmann::json& observed) {
  Record record{program, host_named(host), observed.at("runs").get<std::size_t>()};
  for (const nlohmann::json& outcome : observed.at("outcomes")) {
    const auto exit_code = outcome.contains("exit") ? std::optional{outcome["exit"].get<int>()} : std::nullopt;
    record.orders.push_back({{outcome.at("stdout").get<std::vector<std::string>>(), exit_code}, outcome.at("count")});
  }
  return record;
}

std::string one_line(const Outcome& outcome) {
  return fmt::format("{} (exit {}{}{})", fmt::join(split_lines(outcome.output), " | "), outcome.exit_code,
                     outcome.errors.empty() ? "" : ", " + outcome.errors.front().text, outcome.limit);
}

std::string why_not(const PrintsExactly& claim, const Judgement& judgement) {
  const Mismatch mismatch = judgement.mismatch.value_or(Mismatch{});
  return fmt::format("{} for {}; line {} can be [{}]", to_string(judgement.verdict), fmt::join(claim.lines, " | "),
                     mismatch.line, fmt::join(mismatch.possible_here, " | "));
}

bool is_order(const Outcome& outcome, const PrintsExactly& claim) {
  return std::ranges::equal(claim.lines, split_lines(outcome.output), line_matches) &&
         claim.exit_code.value_or(outcome.exit_code) == outcome.exit_code;
}

class RecordAuditor {
 public:
  RecordAuditor(Audit& audit, const Source& source, Record record)
      : audit_(audit), source_(source), record_(std::move(record)), setup_(choose_setup(source, {record_.host})) {}

  void run(bool is_endless) {
    audit_.hosts.emplace_back(record_.host.name);
    try {
      const std::unique_ptr<Simulation> simulation = source_.simulate(record_.host, setup_.limits);
      const Outcome usual = replay(*simulation, Seed{0}, setup_.bounds);
      for (const RecordedOrder& order : record_.orders) {
        if (!is_endless || !is_order(usual, order.claim)) audit_soundness(*simulation, order);
        if (10 * order.count < 9 * record_.runs) continue;
        ++audit_.with_typical_order;
        if (!is_order(usual, order.claim)) note(audit_.atypical, "seed 0 gives " + one_line(usual));
      }
      if (record_.orders.size() == 1) is_endless ? audit_seeds() : audit_tightness(*simulation);
      if (record_.host.family == Family::browser) audit_any_browser();
    } catch (const Unsupported& refusal) {
      note(audit_.refused, refusal.what());
    } catch (const std::exception& failure) {
      note(audit_.unsound, failure.what());
    }
  }

 private:
  void note(std::vector<Miss>& misses, std::string detail, std::chrono::milliseconds stall = {}) const {
    misses.push_back({record_.program, std::string{record_.host.name}, std::move(detail), stall});
  }

  static Judgement judge(Simulation& simulation, const RecordedOrder& order, const Bounds& bounds, bool details) {
    return check(simulation, order.claim, {.bounds = bounds, .details = details}, Burden::one_witness);
  }

  bool is_possible(Simulation& simulation, const RecordedOrder& order) {
    const Judgement judgement = judge(simulation, order, Bounds::any(), false);
    if (judgement.for_claim) return true;
    note(audit_.unsound, fmt::format("on {}, {}", simulation.host().name, why_not(order.claim, judgement)));
    return false;
  }

  void audit_soundness(Simulation& simulation, const RecordedOrder& order) {
    if (!is_possible(simulation, order) || 5 * order.count < record_.runs) return;
    if (judge(simulation, order, setup_.bounds, false).for_claim) return;
    const std::chrono::milliseconds stall = judge(simulation, order, Bounds::any(), true).for_claim.value().lag;
    note(audit_.need_a_stall, fmt::format("{} ms for {}", stall.count(), fmt::join(order.claim.lines, " | ")), stall);
  }

  void audit_tightness(Simulation& simulation) {
    const Exploration found = explore(simulation, {.bounds = setup_.bounds, .max_orders = 2, .details = false});
    if (found.orders.size() > 1) {
      note(audit_.loose,
           fmt::format("both {} and {}", one_line(found.orders[0].outcome), one_line(found.orders[1].outcome)));
    } else if (!found.coverage.complete() && found.coverage.gap != Coverage::Gap::observation) {
      note(audit_.loose, "the search did not finish");
    }
  }

  void audit_seeds() {
    constexpr Seed last_seed = 50;
    const Sweep found = sweep_seeds(source_, record_.host, setup_.limits, {.last = last_seed, .bounds = setup_.bounds});
    if (found.orders.size() > 1) note(audit_.loose, "a seed gives " + one_line(found.orders[1].outcome));
  }

  void audit_any_browser() {
    const std::unique_ptr<Simulation> simulation = source_.simulate(default_host(Family::browser), setup_.limits);
    for (const RecordedOrder& order : record_.orders) is_possible(*simulation, order);
  }

  Audit& audit_;
  const Source& source_;
  Record record_;
  Setup setup_;
};

}  // namespace

Audit audit_recordings(const std::filesystem::path& folder, std::span<const std::string_view> endless,
                       bool searches_newest_only) {
  Audit audit;
  const std::set<std::filesystem::path> files{std::filesystem::directory_iterator{folder}, {}};
  for (const std::filesystem::path& file : files) {
    if (!file.string().ends_with(".observed.json")) continue;
    const nlohmann::json recording = nlohmann::json::parse(std::ifstream{file});
    const auto program = recording.at("program").get<std::string>();
    const std::unique_ptr<Source> source = load_source({.path = (folder / program).string(), .root = folder});
    const nlohmann::json& records = recording.at("observed");
    for (const auto& [host, observed] : records.items()) {
      const bool is_spared = searches_newest_only && host != records.rbegin().key();
      RecordAuditor{audit, *source, record_from(program, host, observed)}.run(
          is_spared || std::ranges::count(endless, program) != 0);
    }
  }
  return audit;
}

std::string unexcused(std::span<const Miss> misses, std::span<const Excuse> excuses) {
  std::string lines;
  for (const Miss& miss : misses) {
    const bool excused = std::ranges::any_of(excuses, [&](const Excuse& excuse) {
      const bool on_host = excuse.hosts.empty() || excuse.hosts.find(miss.host) != std::string_view::npos;
      return excuse.program == miss.program && on_host && miss.stall <= excuse.stall;
    });
    if (!excused) lines += fmt::format("\n{} on {}: {}", miss.program, miss.host, miss.detail);
  }
  return lines;
}

}  // namespace tickwise::testing
