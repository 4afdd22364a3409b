#include "sim/browser/page_load.hpp"

#include <algorithm>

#include "sim/browser/page.hpp"

namespace tickwise::browser {
namespace {

/// How long an engine's parser may run before it looks for other work.
constexpr Duration parser_budget = std::chrono::milliseconds{10};
constexpr Cost decoding_time{Duration{0}, Duration{500}, Duration{2000}};
constexpr Cost quick_decoding_time{Duration{0}, Duration{0}, Duration{2000}};

}  // namespace

bool PageLoad::loads(Loading way) const { return page_.profile.loading == way; }

ReadyState PageLoad::ready_state() const {
  if (stage_ == Stage::parsing) return ReadyState::loading;
  return stage_ < Stage::completing ? ReadyState::interactive : ReadyState::complete;
}

WebId PageLoad::add(const PageScript& element) {
  const bool is_script = element.timing != PageScript::Timing::resource;
  const Queue queue = is_script ? Queue::script : Queue::network;
  scripts_.push_back({element, page_.run.enqueue(element.run, queue, is_script ? "script" : "resource")});
  const auto id = static_cast<WebId>(scripts_.size());
  if (element.timing >= PageScript::Timing::async) ++async_scripts_;
  if (element.timing == PageScript::Timing::in_order) in_order_.push(id);
  return id;
}

void PageLoad::load_script(const PageScript& script) {
  const WebId id = add(script);
  // Firefox does not wait for an inline module that is inserted once the page has been parsed.
  if (loads(Loading::preloading) && script.origin == Origin::at_hand && stage_ != Stage::parsing) {
    scripts_.back().delays_load = false;
    --async_scripts_;
  }
  fetch(id);
}

Task PageLoad::task_for(WebId id, Task::Kind kind) {
  return {.kind = kind, .lane = page_.scheduler.new_private_lane(), .job = scripts_[id - 1].job, .id = id};
}

void PageLoad::fetch(WebId id) {
  Script& script = scripts_[id - 1];
  const Origin origin = script.element.origin;
  if (origin == Origin::network) {
    return page_.scheduler.post_at(task_for(id, Task::Kind::script_ready), page_.responses.answer_time());
  }
  if (script.element.timing == PageScript::Timing::resource && origin == Origin::at_hand) {
    return page_.scheduler.post(task_for(id, Task::Kind::script_ready));
  }
  if (loads(Loading::in_one_task) && origin == Origin::data_url &&
      script.element.timing == PageScript::Timing::in_order) {
    // Chromium decodes it at once, and queues the task that runs it.
    return page_.scheduler.post(task_for(id, Task::Kind::script_ready));
  }
  // Chromium takes a task to make an inline module ready and two for a data: URL, and one more to run what is async.
  const bool runs_apart = loads(Loading::in_one_task) && script.element.timing != PageScript::Timing::deferred;
  script.steps_left = !runs_apart ? 0 : origin == Origin::at_hand ? 1 : 2;
  script_step(id);
}

void PageLoad::script_step(WebId id) {
  Script& script = scripts_[id - 1];
  if (script.steps_left > 0) {
    --script.steps_left;
    return page_.scheduler.post(task_for(id, Task::Kind::script_step));
  }
  const Task task = task_for(id, Task::Kind::script_ready);
  // In Firefox, even an inline module takes a while to get ready if a script has inserted it.
  const bool gets_ready_apart = loads(Loading::preloading) && script.element.timing != PageScript::Timing::deferred;
  const bool is_inline = script.element.origin == Origin::at_hand;
  if (is_inline && !gets_ready_apart) return page_.scheduler.post(task);
  const Cost& wait = gets_ready_apart && !is_inline ? quick_decoding_time : decoding_time;
  page_.scheduler.post_at(task, page_.within(page_.timeline.read(), wait));
}

void PageLoad::resume() {
  if (!parse() || !run_deferred()) return;

  stage_ = Stage::before_content_loaded;
  const bool at_once = loads(Loading::any_way) ? !yields_freely() : loads(Loading::in_one_task);
  if (at_once) {
    content_loaded();
  } else {
    page_.stack.checkpoint();
    page_.scheduler.post({.kind = Task::Kind::content_loaded, .lane = Lane::dom});
  }
  page_.timeline.spend(page_.profile.load_cost);
}

bool PageLoad::parse() {
  if (stage_ != Stage::parsing) return true;
  while (const std::optional<PageScript> element = page_.program.parse()) {
    page_.stack.checkpoint();
    const WebId id = add(*element);
    switch (element->timing) {
      case PageScript::Timing::blocking:
        if (!run_blocking(id)) return false;
        break;
      case PageScript::Timing::deferred:
        deferred_.push(id);
        scripts_[id - 1].ready = is_ready_to_defer(element->origin);
        if (!scripts_[id - 1].ready) fetch(id);
        break;
      default: is_preloaded(element->origin) ? preloaded_.push_back(id) : fetch(id);
    }
  }
  // Once Chromium's parser has paused, the end of the page may get a task of its own, as is usual after a download.
  if (has_yielded_ && loads(Loading::in_one_task) &&
      page_.timeline.choose(2, browser_rule::parser_yield) == (has_waited_ ? 0 : 1)) {
    yield_if(true);
    has_yielded_ = false;
    return false;
  }
  stage_ = Stage::deferred_scripts;
  await_last_module();
  page_.program.fire({.kind = PageEvent::Kind::interactive});
  run_preloaded();
  return true;
}

/// Firefox may take a task to make an inline module ready if no script follows it.
void PageLoad::await_last_module() {
  if (!loads(Loading::preloading) || deferred_.empty()) return;
  const WebId id = deferred_.back();
  if (id != scripts_.size() || scripts_.back().element.origin != Origin::at_hand) return;
  if (page_.timeline.choose(2, browser_rule::script_preload) == 0) return;
  scripts_.back().ready = false;
  fetch(id);
}

bool PageLoad::is_ready_to_defer(Origin origin) {
  if (origin == Origin::at_hand) return !loads(Loading::in_one_task);
  return origin == Origin::data_url || page_.timeline.choose(2, browser_rule::script_preload) == 1;
}

/// Whether Firefox has an async script at hand, to run when its parser next stops.
bool PageLoad::is_preloaded(Origin origin) {
  if (!loads(Loading::preloading)) return false;
  const std::size_t usual = origin == Origin::network ? 1 : 0;
  return origin == Origin::at_hand || page_.timeline.choose(2, browser_rule::script_preload) == usual;
}

void PageLoad::run_preloaded() {
  std::vector<WebId> ready = std::exchange(preloaded_, {});
  std::ranges::stable_sort(ready, {}, [this](WebId id) { return scripts_[id - 1].element.origin; });
  for (const WebId id : ready) script_ready(id);
}

bool PageLoad::run_blocking(WebId id) {
  const Origin origin = scripts_[id - 1].element.origin;
  if (origin == Origin::network && page_.timeline.choose(2, browser_rule::script_preload) == (has_waited_ ? 1 : 0)) {
    has_waited_ = true;
    run_preloaded();
    fetch(id);
    return false;
  }
  execute(id);
  if (origin != Origin::at_hand && yields_after_external_script()) return !yield_if(true);
  if (!yields_after_script()) return true;
  // Firefox makes way for a frame or an urgent scheduler task, and seldom for anything else.
  const bool keeps_turn = loads(Loading::preloading) && page_.timeline.choose(2, browser_rule::parser_yield) == 0;
  return !yield_if(true, keeps_turn ? Lane::user_visible_continuation : Lane::parser);
}

bool PageLoad::run_deferred() {
  while (!deferred_.empty()) {
    awaits_deferred_ = !scripts_[deferred_.front() - 1].ready;
    if (awaits_deferred_) return false;
    execute(deferred_.pop());
    if (yield_if(!deferred_.empty() && yields_freely())) return false;
  }
  return true;
}

void PageLoad::execute(WebId id) {
  const Script script = scripts_[id - 1];
  const bool async = script.element.timing >= PageScript::Timing::async;
  is_running_script_ = true;
  page_.stack.call(script.job, Queue::script, async ? browser_rule::async_script : browser_rule::script_order);
  is_running_script_ = false;
  page_.program.release(script.job.callback);
  if (!script.element.loaded) return;
  const Job loaded = page_.run.enqueue(*script.element.loaded, Queue::dom, "load");
  page_.stack.run_task({.job = loaded, .entry = Entry::steps}, browser_rule::direct_call);
}

bool PageLoad::yields_freely() const { return loads(Loading::any_way) && page_.program.watches_loading(); }

bool PageLoad::yields_after_external_script() {
  if (loads(Loading::in_one_task)) return false;
  return loads(Loading::any_way) || page_.timeline.choose(2, browser_rule::script_preload) == 0;
}

bool PageLoad::yields_after_script() {
  if (loads(Loading::any_way) || !page_.program.watches_loading()) return yields_freely();
  const Instant budget_end = page_.scheduler.task_start() + parser_budget;
  return page_.timeline.reached(page_.timeline.read(), budget_end, browser_rule::parser_yield) &&
         page_.timeline.choose(2, browser_rule::parser_yield) == 0;
}

bool PageLoad::yield_if(bool yields, Lane lane) {
  if (!yields) return false;
  has_yielded_ = true;
  run_preloaded();
  page_.scheduler.post({.kind = Task::Kind::parser, .lane = lane});
  return true;
}

void PageLoad::script_ready(WebId id) {
  scripts_[id - 1].ready = true;
  switch (scripts_[id - 1].element.timing) {
    case PageScript::Timing::blocking:
      execute(id);
      yield_if(true);
      break;
    case PageScript::Timing::deferred:
      if (awaits_deferred_ && deferred_.front() == id) resume();
      break;
    case PageScript::Timing::async:
      execute(id);
      stop_delaying_load(id);
      break;
    case PageScript::Timing::in_order:
      while (!in_order_.empty() && scripts_[in_order_.front() - 1].ready) {
        const WebId next = in_order_.pop();
        execute(next);
        stop_delaying_load(next);
      }
      break;
    case PageScript::Timing::resource:
      page_.stack.run_task({.job = scripts_[id - 1].job, .queue = Queue::network, .entry = Entry::steps},
                           browser_rule::response_arrival);
      stop_delaying_load(id);
      break;
  }
}

void PageLoad::stop_delaying_load(WebId id) {
  if (!scripts_[id - 1].delays_load || --async_scripts_ != 0 || stage_ != Stage::async_scripts) return;
  const bool is_resource = scripts_[id - 1].element.timing == PageScript::Timing::resource;
  if (loads(Loading::preloading) || (is_resource && loads(Loading::in_one_task))) return complete();
  queue_complete();
}

void PageLoad::content_loaded() {
  page_.program.fire({.kind = PageEvent::Kind::content_loaded});
  stage_ = Stage::async_scripts;
  if (async_scripts_ != 0) return;
  if (yields_freely()) return queue_complete();
  complete();
}

void PageLoad::queue_complete() {
  stage_ = Stage::before_complete;
  page_.scheduler.post({.kind = Task::Kind::complete, .lane = Lane::dom});
}

void PageLoad::complete() {
  stage_ = Stage::completing;
  page_.program.fire({.kind = PageEvent::Kind::complete});
  stage_ = Stage::done;
  page_.messages.page_loaded();
}

void PageLoad::fingerprint(Fingerprint& print) const {
  print.add(stage_);
  if (stage_ != Stage::done) print.note_awaited(first_job);
  print.add(scripts_.size());
  for (const Script& script : scripts_) print.add(script.steps_left);
  print.add_all(preloaded_);
  print.add(deferred_.size());
  for (const WebId id : deferred_) print.add(scripts_[id - 1].ready);
  print.add(in_order_.size());
  for (const WebId id : in_order_) print.add(scripts_[id - 1].ready);
  print.add(async_scripts_);
  print.add(awaits_deferred_);
  if (stage_ == Stage::parsing) print.add_flags({has_waited_, has_yielded_});
}

}  // namespace tickwise::browser
