#include "oracle/hunt/plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>

#include "sim/core/input_error.hpp"

// A token is "p1-SEED-ENTRIES", then "-SCOPE" in hexadecimal for each scope, and after that ".KINDGAP_MICROSECONDS" for
// each of its entries. KIND is a letter, and GAP counts from the scope's last index of that kind.
namespace tickwise {
namespace {

constexpr std::string_view plan_version = "p1";
constexpr std::uint64_t longest_planned_span = 1'000'000'000'000'000;

class PlanReader {
 public:
  explicit PlanReader(std::string_view token)
      : token_(token),
        clean_(
            boost::to_lower_copy(boost::trim_copy(std::string{token}, std::locale::classic()), std::locale::classic())),
        rest_(clean_) {}

  Plan read() {
    require(take(plan_version) && take("-"));
    Plan plan{number<std::uint64_t>()};
    require(take("-"));
    const auto entries = number<std::size_t>();
    while (take("-")) read_scope(plan);
    require(rest_.empty() && plan.entries.size() == entries);
    return plan;
  }

 private:
  void read_scope(Plan& plan) {
    PlanEntry entry{number<ScopeId>(16)};
    while (take(".")) {
      require(!rest_.empty() && rest_.front() >= 'a' && rest_.front() <= 'a' + static_cast<int>(EntryKind::patient));
      const auto kind = static_cast<EntryKind>(rest_.front() - 'a');
      rest_.remove_prefix(1);
      entry.index = (kind == entry.kind ? entry.index : 0) + number<std::uint64_t>();
      entry.kind = kind;
      require(take("_"));
      entry.microseconds = number<std::uint64_t>();
      require(entry.microseconds <= longest_planned_span);
      plan.entries.insert(entry);
    }
  }

  bool take(std::string_view text) {
    const bool is_next = rest_.starts_with(text);
    if (is_next) rest_.remove_prefix(text.size());
    return is_next;
  }

  template <typename Number>
  Number number(int base = 10) {
    Number value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value, base);
    require(error == std::errc{});
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return value;
  }

  void require(bool holds) const {
    if (holds) return;
    throw InputError(
        fmt::format("\"{:.60}\" is not a plan; copy a whole one, which starts with {}-, from `tickwise hunt`", token_,
                    plan_version));
  }

  std::string_view token_;
  std::string clean_;
  std::string_view rest_;
};

}  // namespace

std::set<PlanEntry> Plan::delays() const {
  std::set<PlanEntry> delays;
  std::ranges::copy_if(entries, std::inserter(delays, delays.end()), &PlanEntry::is_delay);
  return delays;
}

std::string to_string(const Plan& plan) {
  std::string token = fmt::format("{}-{}-{}", plan_version, plan.seed, plan.entries.size());
  const PlanEntry* last = nullptr;
  for (const PlanEntry& entry : plan.entries) {
    const bool continues = last != nullptr && last->scope == entry.scope;
    if (!continues) token += fmt::format("-{:x}", entry.scope);
    token += fmt::format(".{:c}{}_{}", 'a' + static_cast<int>(entry.kind),
                         entry.index - (continues && last->kind == entry.kind ? last->index : 0), entry.microseconds);
    last = &entry;
  }
  return token;
}

Plan parse_plan(std::string_view token) { return PlanReader{token}.read(); }

}  // namespace tickwise
