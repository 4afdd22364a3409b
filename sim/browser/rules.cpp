#include "sim/browser/rules.hpp"

#include <array>

namespace tickwise {

std::span<const Rule* const> browser_rules() {
  using namespace browser_rule;
  static constexpr std::array rules{
      &which_browser,  &script_order,  &async_script,     &script_preload, &parser_yield,      &task_source_choice,
      &task_fifo,      &task_priority, &wake_up,          &checkpoint,     &timer_due,         &timer_order,
      &timer_leeway,   &timer_padding, &timer_clamp,      &timer_boundary, &timer_streak,      &timer_batch,
      &interval_grid,  &port_order,    &response_arrival, &input_arrival,  &frame_due,         &frame_priority,
      &frame_snapshot, &idle_period,   &idle_timeout,     &dispatch_order, &mutation_delivery, &intersection_order,
      &direct_call,    &error_report,  &rejection_report};
  return rules;
}

}  // namespace tickwise
