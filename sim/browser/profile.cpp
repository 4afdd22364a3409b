#include "sim/browser/profile.hpp"

#include <algorithm>
#include <array>

#include "sim/browser/rules.hpp"

namespace tickwise::browser {
namespace {

using namespace std::chrono_literals;

// Chromium comes first, so that it is what seed 0 chooses.
constexpr std::array profiles{
    Profile{
        .name = "chromium",
        .title = "this run follows Chromium",
        .timers = TimerQueueing::at_boundary,
        .intervals = IntervalRearming::on_grid,
        .ports = PortBacklog::together,
        .loading = Loading::in_one_task,
        .first_clamped_level = 7,
        .microtasks_inherit_nesting = true,
        .error_before_microtasks = true,
        .captures_only_at_nodes = true,
        .observers_in_creation_order = true,
        .intersections_in_any_order = true,
        .input_waits_for_frame = true,
        .closed_port_drops_messages = true,
        .gives_leeway = true,
        .load_cost = {0us, 1500us, 2ms},
        .prompt_frame = {100us, 1ms, 4ms},
        .loading_frame = {0us, 3ms, frame_period},
        .idle_start = {0us, 4ms, frame_period},
        .next_idle_start = {40ms, 50ms, 50ms},
        .response = {200us, 3ms, 0us},
        .loading_response = {0us, 10ms, 0us},
    },
    Profile{
        .name = "standard",
        .title = "this run follows the HTML standard",
        .free_choice = true,
        .timers = TimerQueueing::own_source,
        .intervals = IntervalRearming::from_end,
        .ports = PortBacklog::none,
        .loading = Loading::any_way,
        .first_clamped_level = 7,
        .any_timer_ends_idle_period = true,
        .prompt_frame = {0us, 1ms, frame_period},
        .loading_frame = {0us, 3ms, frame_period},
        .idle_start = {0us, 1ms, frame_period},
        .next_idle_start = {0us, 50ms, 50ms},
        .response = {0us, 3ms, 0us},
        .loading_response = {0us, 10ms, 0us},
        .data_response = {0us, 500us, 2ms},
    },
    Profile{
        .name = "firefox",
        .title = "this run follows Firefox",
        .timers = TimerQueueing::batched,
        .intervals = IntervalRearming::from_start,
        .ports = PortBacklog::singly,
        .loading = Loading::preloading,
        .first_clamped_level = 5,
        .microtasks_inherit_nesting = true,
        .error_before_microtasks = true,
        .observers_in_creation_order = true,
        .frames_first = true,
        .scheduler_takes_turns = true,
        .messages_wait_for_load = true,
        .any_timer_ends_idle_period = true,
        .sits_out_idle_period = true,
        .paints_while_new = true,
        .load_cost = {0us, 1500us, 2ms},
        .timer_lateness = {0us, 200us, 1ms},
        .loading_frame = {0us, 3ms, frame_period},
        .idle_start = {0us, 4ms, frame_period},
        .next_idle_start = {40ms, 50ms, 100ms},
        .response = {200us, 3ms, 0us},
        .loading_response = {200us, 30ms, 0us},
        .data_response = {50us, 500us, 2ms},
        .body_at_hand = {50us, 200us, 1ms},
    },
};

}  // namespace

const Profile& choose_profile(Host host, Timeline& timeline) {
  const auto named = std::ranges::find(profiles, host.name, &Profile::name);
  return named != profiles.end() ? *named : profiles.at(timeline.choose(profiles.size(), browser_rule::which_browser));
}

}  // namespace tickwise::browser
