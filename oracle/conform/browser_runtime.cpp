#include "oracle/conform/browser_runtime.hpp"

#include <fmt/core.h>

#include <boost/algorithm/string/find.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include "oracle/conform/harness.hpp"
#include "sim/core/input_error.hpp"

namespace tickwise {
namespace {

using namespace std::chrono_literals;

constexpr auto browser_launch_limit = 90s;
constexpr auto time_to_go_on = 300ms;

/// Ends the wait for a page that will never answer.
struct PageIsEndless : std::exception {};

/// A script as a page: at the end of an empty body.
std::string page_of(const Export& code) {
  if (code.form == Export::Form::page) return code.text;
  // Outside a string, a template or a comment, neither of these can stand in a script.
  std::string script = boost::replace_all_copy(code.text, "<!--", "\\x3C!--");
  for (auto rest = boost::make_iterator_range(script); const auto tag = boost::ifind_first(rest, "</script");) {
    const auto slash = script.insert(tag.begin() + 1, '\\');
    rest = {slash, script.end()};
  }
  return fmt::format("<!doctype html><body><script{}>{}\n</script>",
                     code.form == Export::Form::module ? " type=\"module\"" : "", script);
}

/// Where a script can go before all of a page's own: after the doctype, if that comes before them.
std::size_t top_of(const std::string& page) {
  const auto doctype = boost::ifind_first(page, "<!doctype html");
  if (!doctype || boost::ifind_first(page, "<script").begin() < doctype.begin()) return 0;
  return page.find('>', static_cast<std::size_t>(doctype.begin() - page.begin())) + 1;
}

/// The page with the harness as its first script. That is one string, so that the page's lines keep their numbers.
std::string watched_page(const RealProgram& program, const RealRunOptions& options) {
  const nlohmann::json until = program.until ? nlohmann::json(to_milliseconds(*program.until)) : nullptr;
  std::string harness =
      harness_call("watch", nlohmann::json{{"untilMs", until}, {"posts", options.endless_after.has_value()}}.dump());
  if (options.shake) harness += harness_call("shake", "window");
  std::string page = page_of(program.code);
  return page.insert(top_of(page), fmt::format("<script>(0, eval)({})</script>", nlohmann::json(harness).dump()));
}

}  // namespace

RealOrder BrowserRuntime::run(const RealProgram& program, const RealRunOptions& options) {
  try {
    if (!driver_) launch(options);
    return load(program, options);
  } catch (const PageIsEndless&) {
    driver_.reset();
    return {server_.posted(), 0, true};
  } catch (const std::exception&) {
    driver_.reset();
    throw;
  }
}

void BrowserRuntime::launch(const RealRunOptions& options) {
  const Deadline deadline{browser_launch_limit, options.interrupted};
  driver_ = browser_.host.name == "firefox" ? launch_firefox(browser_.path, deadline)
                                            : launch_chromium(browser_.path, deadline);
  // The first page of an origin starts a process, and runs unlike all later ones.
  driver_->open(server_.publish("<!doctype html>", "main.html", nullptr), deadline);
}

RealOrder BrowserRuntime::load(const RealProgram& program, const RealRunOptions& options) {
  EndlessWatch watch{options};
  const Deadline deadline{options.time_limit, options.interrupted, [&] {
                            if (watch.has_seen_enough(server_.posted())) throw PageIsEndless{};
                          }};
  driver_->open(server_.publish(watched_page(program, options), program.path, program.files), deadline);
  page_start_ = Clock::time_point{
      std::chrono::milliseconds{driver_->evaluate("window.tickwise.started()", deadline).get<std::int64_t>()}};
  for (const Export::Click& wanted : program.code.clicks) {
    // Nothing moves on a scenario's page, so its clicks can be aimed ahead of their time.
    if (program.files) wait_until(wanted.at, deadline);
    const nlohmann::json point = locate(wanted.selector, deadline);
    wait_until(wanted.at, deadline);
    driver_->click(point.at("x"), point.at("y"), deadline);
  }

  // Asking whether the page is done queues tasks in it, so that waits until it probably is.
  wait_until(program.usual_time + 20ms, deadline);
  RealOrder order = finish(deadline);
  if (!options.expects || options.expects(order)) return order;
  deadline.sleep(time_to_go_on);
  return finish(deadline);
}

RealOrder BrowserRuntime::finish(const Deadline& deadline) {
  RealOrder order;
  for (const nlohmann::json& line : driver_->evaluate("window.tickwise.finish()", deadline)) {
    order.output += line.get<std::string>() + '\n';
  }
  return order;
}

void BrowserRuntime::wait_until(Duration page_time, const Deadline& deadline) {
  deadline.sleep(std::chrono::ceil<Duration>(page_start_ + page_time - Clock::now()));
}

nlohmann::json BrowserRuntime::locate(const std::string& selector, const Deadline& deadline) {
  const std::string quoted = nlohmann::json(selector).dump();
  nlohmann::json point = driver_->evaluate(fmt::format("window.tickwise.locate({})", quoted), deadline);
  if (point.is_null()) {
    throw InputError(fmt::format("the real page shows no {} to click; give the element some text or a size", quoted));
  }
  return point;
}

}  // namespace tickwise
