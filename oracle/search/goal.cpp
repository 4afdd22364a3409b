#include "oracle/search/goal.hpp"

#include <utility>

#include "oracle/search/findings.hpp"
#include "oracle/search/order_index.hpp"
#include "sim/core/text_hash.hpp"
#include "sim/core/timeline.hpp"

namespace tickwise {
namespace {

std::string with_wildcards(std::string_view line) {
  std::string pattern;
  for (const char byte : line) byte == unsettled_text ? pattern += "[..]" : pattern += byte;
  return pattern;
}

}  // namespace

Goal::Goal(Aim aim, const Outcome& order) : aim_(aim), order_(std::make_shared<const Outcome>(order)) {}

void Goal::restart() {
  standing_ = Standing::open;
  followed_ = seen_ = lines_ = claimed_ = 0;
  whole_lines_ = open_line_ = {};
  wrong_line_.reset();
}

bool Goal::follow(std::string_view output) {
  if (aim_ == Aim::every_order) {
    add_text(whole_lines_, output.substr(std::exchange(seen_, output.size())));
    return true;
  }
  for (std::size_t end = 0; (end = output.find('\n', seen_)) != std::string_view::npos;) {
    follow_line(output.substr(followed_, end - followed_));
    followed_ = seen_ = end + 1;
    open_line_ = {};
  }
  if (seen_ != output.size()) add_text(open_line_, output.substr(std::exchange(seen_, output.size())));
  return standing_ != (aim_ == Aim::meet ? Standing::broken : Standing::met);
}

bool Goal::matches(std::string_view claimed, std::string_view line) {
  if (line_matches(claimed, line)) return true;
  if (line.find(unsettled_text) != std::string_view::npos) needs_numbers_ |= may_match(claimed, with_wildcards(line));
  return false;
}

void Goal::follow_line(std::string_view line) {
  if (standing_ == Standing::met || standing_ == Standing::broken) return;
  if (order_) {
    const std::string_view rest = order_->output.view().substr(followed_);
    if (rest.starts_with(line) && rest.substr(line.size()).starts_with('\n')) {
      ++lines_;
    } else {
      standing_ = Standing::broken;
    }
  } else if (const auto* exactly = std::get_if<PrintsExactly>(claim_.get())) {
    // A saved claim loses the blank lines at its end, so a program may print more of those.
    std::string_view rest = exactly->lines.text().substr(claimed_);
    const bool is_claimed = !rest.empty();
    if (matches(take_line(rest), line)) {
      lines_ += is_claimed ? 1 : 0;
      claimed_ = exactly->lines.text().size() - rest.size();
    } else {
      standing_ = Standing::broken;
      wrong_line_ = with_wildcards(line);
    }
  } else if (const auto* before = std::get_if<PrintsBefore>(claim_.get())) {
    if (standing_ == Standing::open && matches(before->earlier, line)) {
      standing_ = Standing::earlier_seen;
    } else if (matches(before->later, line)) {
      standing_ = standing_ == Standing::earlier_seen ? Standing::met : Standing::broken;
    }
  }
}

bool Goal::claim_holds(const Outcome& outcome) const {
  if (order_) return same_order(outcome, *order_);
  if (const auto* exactly = std::get_if<PrintsExactly>(claim_.get())) {
    return standing_ != Standing::broken && lines_ == exactly->lines.size() &&
           (!exactly->must_exit || outcome.waits_for.empty()) &&
           (!exactly->exit_code || exactly->exit_code == outcome.exit_code_so_far());
  }
  if (const auto* exits = std::get_if<ExitsWith>(claim_.get())) {
    const bool ends = outcome.end != End::starved && outcome.waits_for.empty();
    return ends && outcome.exit_code_so_far() == exits->exit_code && (exits->exit_code != 0 || outcome.errors.empty());
  }
  return standing_ == Standing::met;
}

bool Goal::claims_exit() const {
  const auto* exactly = std::get_if<PrintsExactly>(claim_.get());
  const auto* exits = std::get_if<ExitsWith>(claim_.get());
  return (exactly != nullptr && exactly->must_exit) || (exits != nullptr && exits->must_exit);
}

std::optional<std::string_view> Goal::is_left_open_by(const Outcome& outcome) const {
  if (aim_ == Aim::every_order || order_ || standing_ == Standing::met || standing_ == Standing::broken) return {};
  if (outcome.end == End::starved) return starved_limit;
  const auto* exits = std::get_if<ExitsWith>(claim_.get());
  const bool has_failed = exits != nullptr && exits->exit_code == 0 && !outcome.errors.empty();
  return outcome.end == End::until && claims_exit() && !has_failed ? std::optional{until_limit} : std::nullopt;
}

bool Goal::wants(const Outcome& outcome) {
  if (aim_ == Aim::every_order) return true;
  return follow(outcome.output) && claim_holds(outcome) == (aim_ == Aim::meet);
}

Digest Goal::memory() const {
  Digest memory = aim_ == Aim::every_order ? whole_lines_ : open_line_;
  memory.add(4 * lines_ + static_cast<std::size_t>(standing_));
  return memory;
}

}  // namespace tickwise
