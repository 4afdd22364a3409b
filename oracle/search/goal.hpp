#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "oracle/search/claim.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/outcome.hpp"

namespace tickwise {

/// Which runs a search is after. It follows the output of one run at a time.
class Goal {
 public:
  [[nodiscard]] static Goal every_order() { return {Aim::every_order, Claim{}}; }
  [[nodiscard]] static Goal meeting(Claim claim) { return {Aim::meet, std::move(claim)}; }
  [[nodiscard]] static Goal breaking(Claim claim) { return {Aim::refute, std::move(claim)}; }
  [[nodiscard]] static Goal same_order_as(const Outcome& outcome) { return {Aim::meet, outcome}; }
  [[nodiscard]] static Goal other_order_than(const Outcome& outcome) { return {Aim::refute, outcome}; }

  /// Whether one run is enough.
  [[nodiscard]] bool wants_one() const { return aim_ != Aim::every_order; }
  /// Whether a run that has got further with its output is more likely to be wanted.
  [[nodiscard]] bool rewards_progress() const { return aim_ == Aim::meet; }
  /// Whether the claim says outright that the program exits.
  [[nodiscard]] bool claims_exit() const;

  /// Whether it is about a claim, which may not care for some of the output.
  [[nodiscard]] bool is_about_a_claim() const { return aim_ != Aim::every_order && !order_; }

  /// Whether it has met a line that matches or not by what its `unsettled_text` stands for.
  [[nodiscard]] bool needs_numbers() const { return needs_numbers_; }

  void restart();
  /// Takes in what has been added to `output`. False if the run can no longer be wanted.
  [[nodiscard]] bool follow(std::string_view output);
  /// Whether the run that was followed is wanted, now that it has ended.
  [[nodiscard]] bool wants(const Outcome& outcome);
  /// The same for a run that was not followed.
  [[nodiscard]] bool wants_whole(const Outcome& outcome) {
    restart();
    return wants(outcome);
  }

  /// The limit that stopped the run that was followed before it had settled the claim, or else nothing. Starvation is
  /// only a limit: the queue might yet have emptied.
  [[nodiscard]] std::optional<std::string_view> is_left_open_by(const Outcome& outcome) const;

  /// How many lines have been followed without breaking the claim.
  [[nodiscard]] std::size_t progress() const { return lines_; }
  /// The line that broke a claimed output, if one did.
  [[nodiscard]] const std::optional<std::string>& wrong_line() const { return wrong_line_; }
  /// All of the output so far that can still bear on `wants`.
  [[nodiscard]] Digest memory() const;

 private:
  enum class Aim : std::uint8_t { every_order, meet, refute };
  enum class Standing : std::uint8_t { open, earlier_seen, met, broken };

  Goal(Aim aim, Claim claim) : aim_(aim), claim_(std::make_shared<const Claim>(std::move(claim))) {}
  Goal(Aim aim, const Outcome& order);

  void follow_line(std::string_view line);
  [[nodiscard]] bool matches(std::string_view claimed, std::string_view line);
  [[nodiscard]] bool claim_holds(const Outcome& outcome) const;

  Aim aim_;
  std::shared_ptr<const Claim> claim_;
  std::shared_ptr<const Outcome> order_;  ///< An order to match exactly, in place of a claim.
  Standing standing_ = Standing::open;
  std::size_t followed_ = 0;  ///< Bytes of whole lines.
  std::size_t seen_ = 0;      ///< Bytes.
  std::size_t lines_ = 0;
  std::size_t claimed_ = 0;  ///< Bytes of those lines in a claimed output.
  bool needs_numbers_ = false;
  Digest whole_lines_;
  Digest open_line_;
  std::optional<std::string> wrong_line_;
};

}  // namespace tickwise
