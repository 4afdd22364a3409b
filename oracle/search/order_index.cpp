#include "oracle/search/order_index.hpp"

#include <array>

namespace tickwise {
namespace {

std::array<char, 2> ending_of(const Outcome& outcome) {
  const char how = outcome.end == End::starved ? 's' : outcome.end == End::limit ? 'l' : 'e';
  return {static_cast<char>(outcome.exit_code), outcome.waits_for.empty() ? how : 'w'};
}

}  // namespace

bool same_order(const Outcome& left, const Outcome& right) {
  return left.output == right.output && ending_of(left) == ending_of(right);
}

const std::string& OrderIndex::key_of(const Outcome& outcome) {
  const std::array<char, 2> ending = ending_of(outcome);
  return key_.assign(outcome.output).append(ending.data(), ending.size());
}

std::pair<std::size_t, bool> OrderIndex::add(const Outcome& outcome) {
  const auto [entry, added] = numbers_.try_emplace(key_of(outcome), numbers_.size());
  return {entry->second, added};
}

std::optional<std::size_t> OrderIndex::find(const Outcome& outcome) {
  const auto found = numbers_.find(key_of(outcome));
  return found == numbers_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace tickwise
