#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "oracle/golden/test_case.hpp"
#include "oracle/search/explore.hpp"

namespace tickwise {

/// Holds one program, on one host, against what is expected of it. It adds what it finds to a list.
class HostTest {
 public:
  /// `recorded` is this host's part of the golden, if it has one. Its bounds apply where nobody gives others.
  /// Throws Unsupported if the host lacks a step of the program.
  HostTest(const Source& source, Host host, const HostRecord* recorded, const TestOptions& options,
           std::vector<Finding>& findings);

  /// Whether the program has only one order. The slack is "any" unless the program or the options give one.
  bool deny_races();

  /// Compares lines alone, since `expect` has no place for how an order ends.
  void compare_with_expect(const Settings::Expectation& expectation);

  void compare_with_golden(const HostRecord& recorded, const Site& golden);

  /// What the golden should say, or nothing if a limit stopped the answer.
  [[nodiscard]] std::optional<HostRecord> record(bool with_orders);

 private:
  enum class Compared : std::uint8_t { lines, lines_and_ending };

  [[nodiscard]] Exploration search(const Bounds& bounds, std::uint64_t max_orders, bool details);
  TestStatus compare_orders(const RecordedOrders& expected, Compared compared, const Site& site);
  [[nodiscard]] std::optional<RecordedOrder> order_of_seed(Seed seed);
  Finding& add_finding(TestStatus status, const Site& site, std::string message);
  void add_unfinished(const Coverage& coverage);

  const Source& source_;
  const TestOptions& options_;
  std::vector<Finding>& findings_;
  const HostRecord* recorded_;
  Setup setup_;
  std::unique_ptr<Simulation> simulation_;
};

}  // namespace tickwise
