#include "oracle/search/harvest.hpp"

namespace tickwise {

void Harvest::begin_run() {
  goal_.restart();
  ++result_.coverage.runs;
}

void Harvest::end_run(const Outcome& outcome, const Trail& trail) {
  Coverage& coverage = result_.coverage;
  if (!coverage.observation) coverage.observation = outcome.observation;
  coverage.omissions.include(outcome.omissions);
  if (outcome.end == End::limit) return coverage.stop_at(outcome.limit);
  const bool wanted = goal_.wants(outcome);
  if (const auto limit = goal_.is_left_open_by(outcome)) return coverage.stop_at(std::string{*limit});
  if (!wanted) return note_miss(&outcome, trail);
  if (const auto [number, is_new] = index_.add(outcome); !is_new) {
    has_hidden_result_ |= !same_result(outcome, result_.found[number].outcome);
    return;
  }
  result_.found.push_back({outcome, trail});
  bytes_ += 2 * outcome.output.size() + trail.size() * sizeof(Answer);
}

void Harvest::abandon_run(const Trail& trail) {
  if (goal_.wrong_line()) note_miss(nullptr, trail);
}

void Harvest::note_miss(const Outcome* outcome, const Trail& trail) {
  NearestMiss& miss = result_.miss;
  if (goal_.progress() < miss.lines) return;
  if (goal_.progress() > miss.lines) miss = {.lines = goal_.progress()};
  if (const std::optional<std::string>& line = goal_.wrong_line()) {
    miss.wrong_lines.insert(*line);
    if (!miss.trail) miss.trail = trail;
  } else if (outcome != nullptr && !outcome->waits_for.empty() && goal_.claims_exit()) {
    miss.stays_alive = true;
  } else if (outcome != nullptr) {
    miss.exit_codes.insert(outcome->exit_code);
  }
}

}  // namespace tickwise
