#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

using namespace std::chrono_literals;

/// A grid is no difference constraint. Past this many missed points its phase is taken to be unknown.
constexpr int most_missed_points = 3;
constexpr Cost data_url_response{0us, 500us, 2ms};

}  // namespace

Instant Page::within(Instant cause, const Cost& wait, Window::Lateness lateness) {
  if (lateness == Window::Lateness::none && wait.least == wait.most) return cause + wait.least;
  return timeline.arrival(cause, {wait, lateness});
}

Instant Page::within_period(Instant time, Duration period) {
  return within(time, {1us, period / 2, period}, Window::Lateness::none);
}

Instant Page::grid_point_after(Instant time, Instant point, Duration period, const Rule& rule) {
  for (int missed = 0; missed <= most_missed_points; ++missed, point = point + period) {
    if (!timeline.reached(time, point, rule)) return point;
  }
  return within_period(time, period);
}

Instant Page::response_time(Origin origin) {
  const Instant now = timeline.read();
  if (origin != Origin::network) return within(now, data_url_response);
  return within(now, loading.is_done() ? profile.response : profile.loading_response, Window::Lateness::latency);
}

void Page::note(std::string_view text, const Rule& rule) {
  if (run.traced()) run.trace({.kind = TraceEvent::Kind::noted, .rule = &rule, .text = std::string{text}});
}

}  // namespace tickwise::browser
