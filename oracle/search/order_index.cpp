#include "oracle/search/order_index.hpp"

#include <array>

#include "sim/core/timeline.hpp"

namespace tickwise {
namespace {

std::array<char, 3> ending_of(const Outcome& outcome) {
  const char how = outcome.end == End::starved ? 's' : outcome.end == End::limit ? 'l' : 'e';
  return {static_cast<char>(outcome.exit_code_so_far()), outcome.waits_for.empty() ? how : 'w',
          outcome.errors.empty() ? ' ' : 'u'};
}

}  // namespace

bool same_order(const Outcome& left, const Outcome& right) {
  return left.output == right.output && ending_of(left) == ending_of(right);
}

bool same_result(const Outcome& left, const Outcome& right) {
  return same_order(left, right) && (left.end == End::until) == (right.end == End::until);
}

bool has_unsettled_text(const Outcome& outcome) {
  return outcome.output.view().find(unsettled_text) != std::string_view::npos;
}

std::pair<std::size_t, bool> OrderIndex::add(const Outcome& outcome) {
  const auto [entry, added] = numbers_.try_emplace({outcome.output, ending_of(outcome)}, numbers_.size());
  if (added) outputs_.push_back(outcome.output);
  return {entry->second, added};
}

std::optional<std::size_t> OrderIndex::find(const Outcome& outcome) const {
  const auto found = numbers_.find({outcome.output, ending_of(outcome)});
  return found == numbers_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace tickwise
