// The rules that need a page, and what a program meets at the edges of the model. recordings_test.cpp has the rest.

#include <boost/test/unit_test.hpp>
#include <map>

#include "oracle/search/replay.hpp"
#include "sim/core/input_error.hpp"
#include "sim/script/script.hpp"
#include "tests/support/orders.hpp"

namespace tickwise::testing {
namespace {

/// A program's folder, in which each file prints its own name.
class PrintingFiles final : public ProgramFiles {
 public:
  [[nodiscard]] std::optional<Entry> stat(std::string_view path) const override {
    return path.empty() || path.ends_with(".js") ? std::optional{Entry{path.empty()}} : std::nullopt;
  }
  [[nodiscard]] std::string read(std::string_view path) const override {
    return "console.log('" + std::string{path.substr(0, path.find('.'))} + "')";
  }
  [[nodiscard]] std::vector<std::string> list(std::string_view /*path*/) const override { return {}; }
};

/// Text that starts with a tag is a page.
std::unique_ptr<Source> page_source(const std::string& text) {
  const bool is_page = text.starts_with('<');
  const char* name = is_page ? "page.html" : "main.js";
  return read_script({.name = name,
                      .text = text,
                      .kind = is_page ? ScriptKind::html : ScriptKind::detect,
                      .files = std::make_shared<PrintingFiles>(),
                      .path = name});
}

std::string page_orders(const std::string& text, std::string_view host) {
  const std::unique_ptr<Source> source = page_source(text);
  const Exploration found = explore(*source->simulate(host_named(host), {}), {.details = false});
  return joined(orders_of(found)) + (found.coverage.complete() ? "" : " ...");
}

Outcome usual_run(const std::string& text) {
  return replay(*page_source(text)->simulate(host_named("chromium"), {}), Seed{0}, {});
}

/// The message of the InputError that a program ends with.
std::string page_refusal(const std::string& text) {
  try {
    return "no error, but " + order_of(usual_run(text));
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(script_order_runs_deferred_and_module_scripts_after_the_blocking_ones) {
  BOOST_TEST(page_orders("<script defer src=d.js></script><script type=module>console.log('m')</script>"
                         "<script src=b.js></script><script defer>console.log('inline')</script>",
                         "browser") == "b inline d m");
}

BOOST_AUTO_TEST_CASE(async_script_runs_on_either_side_of_content_loaded_but_before_load) {
  BOOST_TEST(page_orders("<script>for (const type of ['DOMContentLoaded', 'load'])"
                         "addEventListener(type, () => console.log(type))</script><script async src=a.js></script>",
                         "browser") == "DOMContentLoaded a load | a DOMContentLoaded load");
}

BOOST_AUTO_TEST_CASE(script_preload_may_spare_the_parser_a_wait) {
  BOOST_TEST(page_orders("<script>setTimeout(() => console.log('timeout'))</script><script src=b.js></script>",
                         "chromium") == "b timeout | timeout b");
}

BOOST_AUTO_TEST_CASE(direct_call_runs_an_inserted_script_with_no_checkpoint_after_it) {
  BOOST_TEST(page_orders(R"js(const script = document.createElement('script');
      script.text = "queueMicrotask(() => console.log('microtask')); console.log('inserted')";
      document.body.append(script);
      console.log('end');)js",
                         "browser") == "inserted end microtask");
}

BOOST_AUTO_TEST_CASE(intersection_order_is_open_only_in_chromium) {
  const std::string program =
      "for (const name of 'ab') new IntersectionObserver(() => console.log(name)).observe(document.body)";
  BOOST_TEST(page_orders(program, "chromium") == "a b | b a");
  BOOST_TEST(page_orders(program, "firefox") == "a b");
}

BOOST_AUTO_TEST_CASE(a_frame_time_that_the_program_cannot_see_keeps_the_search_exact) {
  BOOST_TEST(page_orders("requestAnimationFrame((time) => console.log('frame'))", "chromium") == "frame");
  BOOST_TEST(page_orders("(async () => { await new Promise(requestAnimationFrame); console.log('frame') })()",
                         "chromium") == "frame");
  BOOST_TEST(page_orders("requestAnimationFrame((time) => console.log(time > 0))", "chromium") == "true");
  BOOST_TEST(page_orders("requestAnimationFrame((time) => console.log(time < 9))", "chromium") == "false | true ...");
}

BOOST_AUTO_TEST_CASE(a_response_that_comes_during_the_script_is_still_a_rival_of_timers) {
  BOOST_TEST(page_orders("fetch('/a').then(() => console.log('response')); setTimeout(() => console.log('timeout'))",
                         "chromium") == "response timeout | timeout response");
}

BOOST_AUTO_TEST_CASE(only_a_real_import_makes_a_module_wait) {
  const auto orders = [](const std::string& code) {
    return page_orders("<script>setTimeout(() => console.log('timeout'), 30)</script><script type=module>" + code +
                           "\nconsole.log('module')</script>",
                       "chromium");
  };
  BOOST_TEST(orders("`from './a.js'` // import './a.js'") == orders(""));
  BOOST_TEST(orders("import /* this */ './a.js'") == "a module timeout | timeout a module");
}

BOOST_AUTO_TEST_CASE(a_computed_name_does_what_the_plain_one_does) {
  BOOST_TEST(page_orders("<div id=box style=height:100px></div><script>console.log(box['offset' + 'Height'])</script>",
                         "chromium") == "100");
  BOOST_TEST(page_orders("scheduler.postTask(async () => { scheduler.postTask(() => console.log('visible'));"
                         "await scheduler['yi' + 'eld'](); console.log('background') }, { priority: 'background' })",
                         "chromium") == "visible background");
  const std::string race = ", () => console.log('done')); setTimeout(() => console.log('timeout'))";
  BOOST_TEST(page_orders("addEventListener('lo' + 'ad'" + race, "browser") == "done timeout | timeout done");
  BOOST_TEST(page_orders("addEventListener('load'" + race, "browser") == "done timeout | timeout done");
}

BOOST_AUTO_TEST_CASE(idle_period_may_end_at_any_time_and_a_spin_until_then_keeps_the_search_exact) {
  const auto spin = [](const std::string& body) {
    return "requestIdleCallback((period) => { let n = 0;"
           "setTimeout(() => console.log('timeout'), 20); while (period.timeRemaining() > 1) {" +
           body +
           "}"
           "setTimeout(() => console.log('next'), 5) })";
  };
  BOOST_TEST(page_orders(spin(""), "chromium") == "next timeout | timeout next");
  BOOST_TEST(order_of(usual_run(spin(""))) == "timeout next");
  BOOST_TEST(page_orders(spin("n++"), "chromium").ends_with("..."));
}

BOOST_AUTO_TEST_CASE(an_error_in_a_page_has_the_line_of_the_page) {
  const Outcome outcome = usual_run(
      "<p>Text\n<script>\n\nmissing()</script>\n<b onclick='\nother()' id=b></b>\n"
      "<script>b.click()</script>");
  BOOST_REQUIRE(outcome.errors.size() == 2U);
  BOOST_TEST(to_string(outcome.errors[0].site).starts_with("page.html:4:"));
  BOOST_TEST(to_string(outcome.errors[1].site).starts_with("page.html:6:"));
}

BOOST_AUTO_TEST_CASE(selectors_match_as_in_css) {
  BOOST_TEST(
      order_of(usual_run(R"js(<ul id=list><li id=a class='x y'><li id=b data-k=v1><b id=c></b><li id=d></ul><script>
      for (const selector of ['.y', 'ul > li:not(.x)', '#a + li b', '#a ~ :last-child', '[data-k^="v"]', 'li:nth-child(odd)',
                              'li:has(> b)', '#d, #a']) {
        console.log([...document.querySelectorAll(selector)].map(({ id }) => id).join(''));
      }
      try { document.querySelector('li >') } catch (error) { console.log(error.name) }</script>)js")) ==
      "a bd c d b ad b ad SyntaxError");
}

BOOST_AUTO_TEST_CASE(what_is_not_modelled_is_refused_by_name_and_line) {
  const std::map<std::string, std::string> refused{
      {"try { new Worker('w.js') } catch {}", "Worker"},
      {"document.body.attachShadow({ mode: 'open' })", "attachShadow is not modelled"},
      {"navigator.clipboard.readText()", "Clipboard.readText"},
      {"alert(document.body.offsetLeft)", "Element.offsetLeft"},
      {"document.styleSheets[0]", "HTMLDocument.styleSheets"},
      {"addEventListener('pagereveal', () => {})", "the pagereveal event"},
      {"location.href = '/other'", "leaving the page"},
      {"document.createElement('iframe')", "the <iframe> element"},
      {"open('/other')", "open"},
      {"new DataTransfer()", "DataTransfer"},
      {"document.createElement('table').insertRow()", "HTMLTableElement.insertRow"},
      {"document.body.innerHTML = '<form id=f><input type=email value=x>'; f.requestSubmit()", "form validation"},
      {"document.body.innerHTML = '<p style=height:900px></p><input id=i>'; onscroll = alert; i.focus()", "focus()"},
      {"document.body.innerHTML = '<p style=height:900px></p><input id=j>'; j.focus(); onscroll = alert", "focus()"},
      {"document.body.innerHTML = '<p style=height:900px></p><input id=k>'; k.focus(); alert(pageYOffset)", "focus()"},
      {"document.body.innerHTML = '<img loading=lazy>'; addEventListener('lo' + 'ad', alert, true)", "<img loading>"},
      {"setTimeout(() => document['ready' + 'State'])", "watching the page load"},
      {"document.body.append('Text'); console.log(document.body.offsetHeight)", "a size or position that depends on"},
      {"document.body.style.display = 'flex'; scrollTo(0, 1)", "layout with \"display: flex\""},
  };
  for (const auto& [program, api] : refused) {
    const std::string message = page_refusal("\n" + program);
    BOOST_TEST_INFO(message);
    BOOST_TEST((message.starts_with("main.js:2:") && message.find(api) != std::string::npos));
  }
  BOOST_TEST(page_refusal("document.body.append('Text'); void document.body.offsetHeight; console.log('forced')") ==
             "no error, but forced");
  BOOST_TEST(page_refusal("<p style=height:900px></p><input id=i><script>i.focus(); alert('scroll')</script>") ==
             "no error, but scroll");
}

BOOST_AUTO_TEST_CASE(to_test_for_a_feature_or_to_listen_in_vain_is_no_use_of_it) {
  BOOST_TEST(page_refusal(R"js(navigator.scheduling.isInputPending.bind(navigator.scheduling);
      for (const type of ['animationend', 'transitionend', 'selectionchange']) addEventListener(type, alert);
      screen.orientation.addEventListener('change', alert);
      class Pool extends Worker {}
      console.log(typeof indexedDB.open, WebSocket.OPEN, 'share' in window, {} instanceof Range))js") ==
             "no error, but function 1 false false");
}

BOOST_AUTO_TEST_CASE(a_refusal_gives_advice_that_fits_it) {
  BOOST_TEST(page_refusal("new Worker('w.js')").ends_with("; run its code in the page, behind a MessageChannel"));
  BOOST_TEST(page_refusal("document.lastModified").ends_with("; use a fixed value in its place"));
}

BOOST_AUTO_TEST_CASE(a_variable_named_for_a_handler_sets_it) {
  BOOST_TEST(page_orders("var onmessage = () => console.log('heard'), open = 1; postMessage(open)", "chromium") ==
             "heard");
}

BOOST_AUTO_TEST_CASE(a_transition_ends_within_a_frame_or_two_of_its_time) {
  const auto against = [](const std::string& delay) {
    return page_orders(R"js(<style>p { transition: opacity 100ms }</style><p id=p></p><script>
        p.ontransitionend = () => console.log('end');
        setTimeout(() => { p.style.opacity = 0; setTimeout(() => console.log('timeout'), )js" +
                           delay + ") }, 200)</script>",
                       "chromium");
  };
  BOOST_TEST(against("60") == "timeout end");
  BOOST_TEST(against("100") == "end timeout | timeout end");
  BOOST_TEST(against("170") == "end timeout");
}

BOOST_AUTO_TEST_CASE(a_click_waits_for_an_element_that_a_script_on_its_way_will_add) {
  BOOST_TEST(page_orders("<!-- input: click #late at 1ms --><body><script src=a.js></script>"
                         "<p id=late onclick=\"console.log('click')\">Late</p>",
                         "chromium") == "a click");
}

BOOST_AUTO_TEST_CASE(clicks_come_in_the_order_of_their_times) {
  BOOST_TEST(
      page_orders("<!-- input: CLICK [title='look at me'] -->\n<!-- input: click #b at 0.05s -->\n"
                  "<p id=a title='look at me'>A<p id=b>B<script>onclick = (e) => console.log(e.target.id)</script>",
                  "browser") == "b a");
}

BOOST_AUTO_TEST_CASE(a_click_that_cannot_be_made_names_its_line) {
  BOOST_TEST(page_refusal("\n// input: click #save at 5ms") ==
             "main.js:2: nothing in the document matches #save at the time of this click");
  BOOST_TEST(page_refusal("// input: click ## at 5ms") ==
             "main.js:1: \"##\" is not a CSS selector; write one such as #save");
  BOOST_TEST(page_refusal("// input: click #save at noon") ==
             R"(main.js:1: a click's time is as in "at 100ms" or "at 2s", not "at noon")");
  BOOST_TEST(page_refusal("// input: hover #save at 5ms") ==
             R"(main.js:1: user input is as in "click #save at 100ms", not "hover #save at 5ms")");
}

BOOST_AUTO_TEST_CASE(markup_that_nests_too_deeply_ends_at_a_limit) {
  for (const std::size_t levels : {max_nesting + 1, 300 * max_nesting}) {
    std::string page;
    for (std::size_t level = 0; level < levels; ++level) page += "<div>";
    BOOST_TEST(usual_run(page).limit == "the HTML passed the limit of 1000 levels");
  }
}

BOOST_AUTO_TEST_CASE(observers_starve_the_page_after_their_share_of_the_callbacks_in_one_checkpoint) {
  const auto end_after = [](const std::string& rounds) {
    const std::unique_ptr<Source> source = page_source(R"js(let left = 0;
        new MutationObserver(() => { if (--left > 0) document.title = left })
            .observe(document.head, { subtree: true, childList: true });
        for (let i = 0; i < 3; i++) setTimeout(() => { document.title = left = )js" +
                                                       rounds + " })");
    return replay(*source->simulate(host_named("chromium"), {.max_callbacks = 2500}), Seed{0}, {}).end;
  };
  BOOST_TEST((end_after("100") == End::idle));
  BOOST_TEST((end_after("110") == End::starved));
}

}  // namespace tickwise::testing
