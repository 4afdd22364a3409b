#include "sim/script/browser/browser_script.hpp"

#include <fmt/core.h>

#include "sim/browser/rules.hpp"
#include "sim/core/input_error.hpp"
#include "sim/core/slots.hpp"
#include "sim/core/text_hash.hpp"
#include "sim/script/browser/event_bridge.hpp"
#include "sim/script/browser/html.hpp"
#include "sim/script/browser/interfaces.hpp"
#include "sim/script/browser/load_watch.hpp"
#include "sim/script/browser/loop_bindings.hpp"
#include "sim/script/source_text.hpp"

namespace tickwise {
namespace {

/// The one script of a page that is only that. No hold has this slot.
constexpr Callback lone_script{no_slot - 1, 0};

/// A change to the DOM and its records take as long as many plain callbacks, so an endless loop of them is given fewer.
constexpr std::uint64_t callbacks_per_observer_round = 25;

Value html_nodes_value(Engine& engine, const std::vector<HtmlNode>& nodes, std::uint32_t lines_before) {
  std::vector<Value> values;
  values.reserve(nodes.size());
  for (const HtmlNode& node : nodes) {
    const Value& value = values.emplace_back(engine.object());
    value.set("parent", node.parent);
    value.set("name", node.name);
    value.set("namespace", node.name_space);
    value.set("text", node.text);
    value.set("attributes", node.attributes);
    value.set("line", lines_before + node.line);
    value.set("column", node.column);
  }
  return engine.value(values);
}

class BrowserScript final : public ScriptProgram<BrowserProgram> {
 public:
  BrowserScript(const ScriptInput& input, std::vector<UserClick> clicks, Host host, Run& run)
      : ScriptProgram(input, host, run),
        input_(input),
        clicks_(std::move(clicks)),
        most_observer_rounds_(run.limits().max_callbacks / callbacks_per_observer_round + 1),
        loop_(host, run, *this),
        events_(engine(), loop_, load_watch_) {
    define_browser_loop_bindings(engine(), loop_);
    define_interface_bindings(engine(), host);
    engine().define_binding("page", [this](Binding& binding) { define_page(binding); });
    engine().on_reset(started_, [this] { started_ = false; });
    engine().on_reset(observer_rounds_, [this] { observer_rounds_ = 0; });
  }

  void save(Checkpoint& checkpoint) override {
    ScriptProgram::save(checkpoint);
    loop_.save(checkpoint);
  }

  [[nodiscard]] BrowserLoop& loop() { return loop_; }

  Completion call(Callback callback) override {
    if (observer_rounds_ > most_observer_rounds_) starve(callback);
    if (callback != lone_script) return engine().call(callback);
    Value script;
    const auto compile = [&] { script = engine().compile_script(engine().entry()); };
    if (engine().attempt(compile) == Completion::threw) engine().refuse_syntax();
    return engine().attempt([&] { engine().evaluate(script); });
  }

  void release(Callback callback) override {
    if (callback != lone_script) engine().release(callback);
  }

  Completion run_microtasks() override {
    const Completion completion = engine().run_microtasks();
    if (completion == Completion::returned) observer_rounds_ = 0;
    events_.note_stops();
    return completion;
  }

  [[nodiscard]] CodeRef describe(Callback callback) override {
    if (callback == lone_script) return {"", {input_.name, engine().entry().line, 1}};
    CodeRef code = engine().describe(callback);
    if (code.site.known() || callback.code == no_slot) return code;
    engine().unmetered([&] { code = describe_stand_in(engine().held(callback)); });
    return code;
  }

  [[nodiscard]] std::optional<PageScript> parse() override {
    const bool first = !std::exchange(started_, true);
    if (first) add_clicks();
    if (input_.kind != ScriptKind::html && input_.kind != ScriptKind::module) {
      return first ? std::optional{PageScript{lone_script}} : std::nullopt;
    }
    const Value script = browser_steps("parser", "parseToNextScript")();
    return script.is_undefined() ? std::nullopt : std::optional{page_script_of(script)};
  }

  [[nodiscard]] bool watches_loading() override { return load_watch_.is_on(); }

  [[nodiscard]] bool may_see_timer_ids() const override { return !engine().run().timeline().ignores(Detail::ids); }

  /// The loop tells idle requests by their ages, which say what an id means only together with the last id.
  void fingerprint(Fingerprint& print) const override {
    ScriptProgram::fingerprint(print);
    if (may_see_timer_ids()) print.add(loop_.age_of_idle(0));
  }

  bool fire(const PageEvent& event) override {
    switch (event.kind) {
      case PageEvent::Kind::error: return fire_error();
      case PageEvent::Kind::unhandled_rejection: return fire_rejection("unhandledrejection", event.promise);
      case PageEvent::Kind::rejection_handled: return fire_rejection("rejectionhandled", event.promise);
      case PageEvent::Kind::interactive: fire_progress("readystatechange"); break;
      case PageEvent::Kind::content_loaded: fire_progress("DOMContentLoaded"); break;
      case PageEvent::Kind::complete:
        for (const char* type : {"readystatechange", "load", "pageshow"}) fire_progress(type);
    }
    return true;
  }

  void raise(Callback promise) override {
    JSContext* context = engine().context();
    engine().set_error(Value::adopt(context, JS_PromiseResult(context, engine().held(promise).raw())));
  }

  [[nodiscard]] Callback keep_error() override { return engine().hold(engine().error()); }

  void restore_error(Callback error) override {
    engine().set_error(engine().held(error));
    engine().release(error);
  }

  Completion call_listener(Callback listener, Event& event) override { return events_.call_listener(listener, event); }

  void queue_observer_microtask() override {
    ++observer_rounds_;
    engine().queue_microtask(engine().builtin("browser/mutation_observer").get("notify"), "notify observers");
  }

  void render(RenderStep step) override {
    browser_steps("rendering", step == RenderStep::events ? "beforeFrameCallbacks" : "afterFrameCallbacks")();
  }

 private:
  [[nodiscard]] std::string_view console_module() const override { return "browser/console/console"; }
  void set_up() override { (void)engine().builtin("browser/global_scope"); }

  [[nodiscard]] const Rule& microtask_rule() const override { return browser_rule::checkpoint; }
  void print(std::string_view text, bool /*diagnostic*/) override { loop_.print(text); }
  void rejected(Callback promise) override { loop_.promise_rejected(promise); }
  void handled(Callback promise) override { loop_.promise_handled(promise); }

  [[nodiscard]] std::string resolve_module(const std::string& specifier, const std::string& referrer,
                                           const Value& attributes) override {
    return builtin("modules", "resolve")(specifier, referrer, attributes).as<std::string>();
  }

  [[nodiscard]] Module load_module(const std::string& file) override {
    const Value module = builtin("modules", "load")(file);
    return {module.get("text").as<std::string>(), module.get("meta")};
  }

  [[nodiscard]] Value import_module(const std::string& specifier, const std::string& referrer,
                                    const Value& attributes) override {
    return builtin("modules", "importModule")(specifier, referrer, attributes);
  }

  [[nodiscard]] Value builtin(std::string_view module, const char* name) {
    return engine().builtin(fmt::format("browser/{}", module)).get(name);
  }

  /// A built-in that the loop is about to call. No callback stands for it, so the history must be told of it here.
  [[nodiscard]] Value browser_steps(std::string_view module, const char* name) {
    engine().saw(hash_of_text(name));
    return builtin(module, name);
  }

  [[noreturn]] void starve(Callback observer) {
    engine().run().outcome().starvation = Starvation{Queue::microtask, describe(observer), loop_.waiting()};
    engine().run().stop(End::starved);
  }

  /// A built-in function is shown as what it stands for: the user's function, or the place of a script element.
  [[nodiscard]] CodeRef describe_stand_in(const Value& function) {
    const Value shown = function.is_function() ? function.get("standsFor") : Value{};
    if (shown.is_function()) return engine().describe(shown);
    if (!shown.is_object()) return {};
    return {"",
            {engine().root().name_of(shown.get("file").as<std::string>()), shown.get("line").as<std::uint32_t>(), 1}};
  }

  void add_clicks() {
    for (std::size_t index = 0; index < clicks_.size(); ++index) {
      const UserClick& click = clicks_[index];
      const Value tasks = builtin("user_input", "tasksOfClick")(click.selector, index);
      loop_.add_input(click.at, tasks.at(0).as<Callback>(), "mouse press");
      loop_.add_input(click.at, tasks.at(1).as<Callback>(), "click");
    }
  }

  bool fire_error() {
    if (!events_.is_listened_for("error")) return true;
    Site site = thrown().site;
    if (const std::vector<CodeRef> callers = stack(); !site.known() && !callers.empty()) site = callers.front().site;
    return browser_steps("page_events", "fireError")(engine().error(), site.line, site.column).as<bool>();
  }

  bool fire_rejection(const char* type, Callback promise) {
    return !events_.is_listened_for(type) ||
           browser_steps("page_events", "fireRejection")(type, engine().held(promise)).as<bool>();
  }

  void fire_progress(const char* type) {
    if (events_.is_listened_for(type)) browser_steps("page_events", "fireProgress")(type);
  }

  void define_page(Binding& binding) {
    Engine& js = engine();
    binding.function("evaluate", [this](const Value& source, const Value& meta) { return evaluate(source, meta); });
    binding.function("link", [&js](const std::string& file) { (void)js.module_at(file); });
    binding.function("evaluateModule", [&js](const std::string& file) { return js.evaluate(js.module_at(file)); });
    binding.function("namespace", [&js](const std::string& file) { return js.namespace_of(js.module_at(file)); });
    binding.function("refuseClick", [this](std::size_t index, const std::string& cause) {
      throw InputError(clicks_.at(index).site, cause);
    });
    binding.function("readyState", [this] {
      load_watch_.note_look();
      return engine().shown(loop_.ready_state());
    });
    binding.rest_reach(Reach::loop);
    binding.function("kind", [this] {
      return input_.kind == ScriptKind::html ? "html" : input_.kind == ScriptKind::module ? "module" : "script";
    });
    binding.function("text", [&js] { return js.entry().text; });
    binding.function("staticImports", [](const std::string& text) { return static_imports(text); });
    binding.function("firstLine", [&js] { return js.entry().line; });
    binding.function("parsePage", [&js] {
      return html_nodes_value(js, parse_html(js.run(), js.entry().text), js.entry().line - 1);
    });
    binding.function("parseFragment", [&js](const std::string& text, const std::string& context) {
      return html_nodes_value(js, parse_html(js.run(), text, context), 0);
    });
  }

  Value evaluate(const Value& source, const Value& meta) {
    std::string text;
    engine().unmetered([&] { text = source.get("text").as<std::string>(); });
    const Code code{source.get("file").as<std::string>(), text, source.get("line").as<std::uint32_t>(),
                    source.get("column").as<std::uint32_t>()};
    if (meta.is_undefined()) return engine().evaluate(engine().compile_script(code));
    Value module;
    if (engine().attempt([&] { module = engine().compile_module(code, meta); }) == Completion::returned) {
      return engine().evaluate(module);
    }
    // A page goes on after a syntax error, but a program that is one module would only print nothing.
    if (input_.kind == ScriptKind::module && code.file == engine().root().entry()) engine().refuse_syntax();
    JS_Throw(engine().context(), engine().error().release());
    throw ScriptThrew{};
  }

  const ScriptInput& input_;
  std::vector<UserClick> clicks_;
  LoadWatch load_watch_{engine(), input_};
  std::uint64_t most_observer_rounds_;
  std::uint64_t observer_rounds_ = 0;  ///< Of MutationObservers, in the present checkpoint.
  BrowserLoop loop_;
  EventBridge events_;
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Simulation> simulate_in_browser(const ScriptInput& input, std::vector<UserClick> clicks, Host host,
                                                const Limits& limits) {
  return std::make_unique<ScriptSimulation<BrowserScript>>(host, limits, input, std::move(clicks));
}

}  // namespace tickwise
