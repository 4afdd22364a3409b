#include "tests/support/recordings.hpp"

#include <array>
#include <boost/test/unit_test.hpp>

#include "tests/support/files.hpp"

namespace tickwise::testing {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view late_clicks = "the recorder's clicks reached Firefox late, and the release after the press";

constexpr std::array late_input{
    Excuse{"user-click-event-sequence.js", late_clicks, "firefox"},
    Excuse{"user-click-overtakes-timers.js", late_clicks, "firefox", 145ms},
};

/// Races that are real, though no recorded run lost them.
constexpr std::array rare_races{
    Excuse{"async-script-vs-parser.html", "the data: URL may not be decoded when parsing ends", "firefox"},
    Excuse{"blocking-script-lets-timer-run.html", "the parser may not yield, as in blocking-script-in-body.html",
           "firefox"},
    Excuse{"fetch-two-requests-race.js", "requests may finish in any order"},
    Excuse{"fetch-vs-frame.js", "a response may beat the frame's trip through the compositor", "chromium"},
    Excuse{"message-work-loop-vs-timer.js", "a stall moves the deadline into an earlier slice", "chromium"},
    Excuse{"raf-then-timeout-after-paint.js", "the frame after a catch-up tick may be due at once", "firefox"},
    Excuse{"timer-nesting-clamp-depth.js", "3 ms may pass between the two calls", "firefox"},
    Excuse{"timer-nesting-reset-by-message.js", "3 ms may pass between the two calls", "firefox"},
    Excuse{"timer-vs-running-animation.js", "a frame may come a third of a millisecond late", "chromium"},
    Excuse{"unhandled-rejection-is-a-task.js", "a stall of 4 ms ends the batch of timers", "firefox"},
    Excuse{"user-click-event-sequence.js", "a task may fit between the press and the release"},
    Excuse{"user-click-yield-and-post-task.js", "the frame may have to wait for the grid", "firefox"},
};

}  // namespace

BOOST_AUTO_TEST_CASE(the_model_is_sound_typical_and_tight_on_the_reference_recordings) {
  const Audit audit = audit_recordings(project_path("tests/data/recorded/browser"));
  BOOST_TEST(audit.hosts.size() == 112U);
  BOOST_TEST(unexcused(audit.refused) == "");
  BOOST_TEST(unexcused(audit.unsound) == "");
  BOOST_TEST(unexcused(audit.need_a_stall, late_input) == "");
  BOOST_TEST(unexcused(audit.atypical, late_input) == "");
  BOOST_TEST(20 * audit.atypical.size() <= audit.with_typical_order);
  BOOST_TEST(unexcused(audit.loose, rare_races) == "");
}

// These were recorded a few times each on a machine that was overloaded, so they say little about slack or rare orders.
BOOST_AUTO_TEST_CASE(the_model_is_sound_and_typical_on_recordings_of_the_other_apis) {
  constexpr std::array<std::string_view, 8> many_orders{
      "fetch-retry-with-backoff.js",      "idle-chain-and-cancel.js",           "input-pending-loop.js",
      "inserted-scripts-after-load.js",   "module-throws-between-scripts.html", "nested-click-with-observer.html",
      "page-lifecycle-with-modules.html", "window-scroll-into-view.js"};
  const Audit audit = audit_recordings(project_path("tests/data/recorded/browser-apis"), many_orders);
  BOOST_TEST(audit.hosts.size() >= 436U);
  BOOST_TEST(unexcused(audit.refused) == "");
  BOOST_TEST(unexcused(audit.unsound) == "");
  const std::array other_timing{
      Excuse{"nested-zero-vs-short-timer-at-load.js", "loading took over 3 ms", "firefox"},
      Excuse{"current-script-in-microtask.html", "seed 0 has the module ready, as in timer-before-last-modules.html",
             "firefox"},
      Excuse{"blocking-script-in-body.html", "seed 0 yields, as in blocking-script-lets-timer-run.html", "firefox"},
      Excuse{"delayed-task-behind-message-chain.js", "seed 0 gives it priority, as in delayed-task-vs-later-message.js",
             "firefox"},
      Excuse{"xhr-parts-vs-timers.js", "the body came with the headers"},
      Excuse{"yield-passes-the-paused-parser.html", "seed 0 yields, as in slow-script-lets-frame-in.html", "chromium"},
      Excuse{"blob-url-script.js", "a blob is quicker than the network", "firefox"},
      Excuse{"inserted-scripts-after-load.js", "the module was ready sooner", "firefox"},
      Excuse{"messages-three-ways.js", "the broadcast came back sooner", "chromium"},
      Excuse{"module-throws-between-scripts.html", "the async script was not preloaded", "firefox"},
      Excuse{"nested-click-with-observer.html", "the first frame was due when loading ended"},
      Excuse{"page-lifecycle-with-modules.html", "the missing script and the first frame came sooner", "firefox"},
      Excuse{"user-click-while-busy.js", "the recorder could not click until the long task had ended"}};
  BOOST_TEST(unexcused(audit.atypical, other_timing) == "");
}

BOOST_AUTO_TEST_CASE(the_model_is_sound_and_typical_on_recordings_of_elements_forms_and_animations) {
  const Audit audit = audit_recordings(project_path("tests/data/recorded/browser-dom"));
  BOOST_TEST(audit.hosts.size() >= 32U);
  BOOST_TEST(unexcused(audit.refused) == "");
  BOOST_TEST(unexcused(audit.unsound) == "");
  BOOST_TEST(unexcused(audit.atypical) == "");
}

}  // namespace tickwise::testing
