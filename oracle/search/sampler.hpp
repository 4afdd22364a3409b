#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "oracle/search/harvest.hpp"
#include "oracle/search/order_index.hpp"
#include "oracle/search/prober.hpp"

namespace tickwise {

/// Looks for runs that a goal wants among those with a few departures from the usual one. It proves nothing.
///
/// Samples are numbered, and each is the same run on any thread. Once it has lived for a moment, it samples on the
/// threads that the caller leaves free, or else in breaks between the runs of a search.
///
/// A sample counts if the effort of all those before it is within what the caller has paid for, and the least number
/// wins. So neither threads nor speed change what is found, until a search has used a quarter of its time. From then on
/// any sample counts.
class Sampler {
 public:
  /// Half of the samples may take the pause of `options.bounds`.
  Sampler(Simulation& simulation, const Goal& goal, const SearchOptions& options);
  Sampler(const Sampler&) = delete;
  Sampler& operator=(const Sampler&) = delete;
  ~Sampler();

  /// How far to sample.
  enum class Depth : std::uint8_t {
    early,  ///< Those that go before what a search finds, whichever is done first.
    full,
  };

  /// Joins in until all samples to that depth have been run, one is wanted, or the budget's effort is spent.
  void sample(Depth depth, const Budget& budget);
  /// Leaves out those that take no pause, since none can be wanted.
  void insist_on_pause();

  /// Searches for the goal while the sampling goes on. A wanted sample may end that search as if its time were up.
  [[nodiscard]] SearchResult search_beside(const SearchOptions& options, Budget& budget);

  /// The wanted run with the least number. One without the pause goes first.
  [[nodiscard]] std::optional<Witness> found(Depth depth) const;
  /// For a goal that wants every order: the first run of each, by number.
  [[nodiscard]] std::vector<Witness> all_found() const;
  /// The limit that ended the sampling, if a run met one.
  [[nodiscard]] std::optional<std::string> limit() const;

 private:
  using Clock = Budget::Clock;
  using RunNumber = std::pair<std::uint64_t, std::size_t>;  ///< A sample, and which of its runs.
  static constexpr std::uint64_t no_number = UINT64_MAX;

  struct Helper;

  /// Samples for as long as `goes_on` holds, and makes the helper if need be. False once that can do no more.
  bool help(std::unique_ptr<Helper>& helper, const std::function<bool()>& goes_on);
  void take_break();
  /// Runs the next sample before `end`. False if there is none.
  bool run_next(Prober& prober, std::uint64_t end, const Budget& budget);

  // These need the lock.
  [[nodiscard]] bool is_futile(std::uint64_t number) const;
  [[nodiscard]] std::uint64_t useful_end() const { return std::min(end_, needs_pause_ ? paused_end_ : no_number); }
  [[nodiscard]] bool counts(std::uint64_t number, Depth depth) const;
  void keep(RunNumber run, Witness witness);
  void add_up_efforts();

  Simulation& simulation_;
  const Goal& goal_;
  SearchOptions options_;
  Prober prober_;
  Duration early_effort_;
  Clock::time_point born_ = Clock::now();
  Clock::time_point next_break_ = Clock::time_point::max();
  std::unique_ptr<Helper> in_breaks_;

  mutable std::mutex mutex_;  ///< Guards the rest.
  std::condition_variable changed_;
  std::uint64_t next_ = 0;
  std::uint64_t end_ = no_number;         ///< No later sample can count.
  std::uint64_t paused_end_ = no_number;  ///< No later one that may pause can.
  std::uint64_t early_end_ = 0;
  std::uint64_t paid_end_ = 0;
  std::vector<std::optional<Duration>> efforts_;     ///< By number, to the full depth.
  std::vector<Duration> effort_before_{Duration{}};  ///< By number, up to the first that is not done.
  std::map<RunNumber, Witness> found_;
  OrderIndex orders_;
  std::vector<RunNumber> first_of_order_;
  std::optional<std::string> limit_;
  bool needs_pause_ = false;
  std::atomic<bool> is_over_ = false;
  std::atomic<bool> has_any_ = false;
  std::atomic<bool> has_early_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace tickwise
