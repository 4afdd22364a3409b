#include "sim/node/node_profile.hpp"

#include <array>
#include <stdexcept>
#include <string>

namespace tickwise {
namespace {

// Each row lists where that version differs from the defaults, which are Node 24's.
constexpr std::array profiles{
    NodeProfile{.major = 10,
                .shared_timer_handle = false,
                .await_takes_one_tick = false,
                .rejection_is_fatal = false,
                .pending_runs_after_poll = false,
                .timers_end_iteration = false,
                .timer_pass_reenters = true,
                .check_opens_with_drain = false,
                .reports_handled_sibling = false,
                .has_modules = false,
                .accepts_one_a_poll = false,
                .wakes_after_start = false},
    NodeProfile{.major = 18,
                .timers_end_iteration = false,
                .timer_pass_reenters = true,
                .module_runs_in_poll = true,
                .reports_handled_sibling = false,
                .exit_event_sees_code_13 = false,
                .accepts_one_a_poll = false,
                .generations_after_module_throw = 3},
    NodeProfile{.major = 20,
                .timer_pass_reenters = true,
                .module_runs_in_poll = true,
                .exit_event_sees_code_13 = false,
                .wakes_after_start = false,
                .generations_after_module_throw = 3},
    NodeProfile{.major = 22},
    NodeProfile{.major = 24},
    NodeProfile{.major = 26, .check_opens_with_drain = false, .read_file_trips = 1, .write_file_trips = 1},
};

}  // namespace

const NodeProfile& node_profile(Host host) {
  for (const NodeProfile& profile : profiles) {
    if (host.name == "node@" + std::to_string(profile.major)) return profile;
  }
  throw std::logic_error("not a Node host: " + std::string{host.name});
}

}  // namespace tickwise
