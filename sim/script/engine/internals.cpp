#include "sim/script/engine/internals.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <utility>
#include <vector>

namespace tickwise {

struct Internals::Frame {
  Frame* caller;
  JSValue function;
  JSValue* arguments;
};

struct Internals::Class {
  JSClassID id;
  JSAtom name;
  std::array<void*, 3> functions;
  const JSClassExoticMethods* methods;
};

namespace {

/// The private data of a native function that holds values.
struct NativeClosure {
  void* function;
  std::uint8_t length;
  std::uint8_t value_count;
  std::uint16_t magic;
  JSValue first_value;
};

struct AsyncGeneratorData {
  static constexpr int finished = 5;

  void* object;
  int state;
  void* suspended;
  JobLink requests;
};

struct AsyncGeneratorRequest : JobLink {
  int kind;
  std::array<JSValue, 4> values;
};

struct PromiseData {
  JSPromiseStateEnum state;
  std::array<JobLink, 2> reactions;
  int is_handled;
  JSValue result;
};

/// The start of all that the cycle collector knows.
struct CollectedHeader {
  int references;
  unsigned kind : 4;  ///< 0 for an object.
  JobLink link;
};

CollectedHeader* header_of(const JobLink& link) {
  return reinterpret_cast<CollectedHeader*>(reinterpret_cast<char*>(const_cast<JobLink*>(&link)) -
                                            offsetof(CollectedHeader, link));
}

template <typename Data>
Data* data_of(JSValue object) {
  JSClassID ignored = 0;
  return static_cast<Data*>(JS_GetAnyOpaque(object, &ignored));
}

void expect_layout(bool holds) {
  if (!holds) throw std::runtime_error("this QuickJS is not one that Tickwise knows; build with conda-forge's");
}

template <typename Word>
std::span<Word> words_of(void* block) {
  return {static_cast<Word*>(block), Arena::size_of(block) / sizeof(Word)};  // NOLINT(bugprone-sizeof-expression)
}

JSValue empty_job(JSContext* /*context*/, int /*count*/, JSValue* /*arguments*/) { return JS_UNDEFINED; }

JSValue empty_function(JSContext* /*context*/, JSValue /*self*/, int /*count*/, JSValue* /*arguments*/) {
  return JS_UNDEFINED;
}

/// `place` is in the live part of the machine stack, but may lie between its variables.
[[gnu::no_sanitize_address, gnu::noinline]] void* second_word_at(void* place) { return static_cast<void**>(place)[1]; }

/// Gives the index of the runtime's word that points into the machine stack at the frame of this call.
JSValue index_of_own_frame(JSContext* context, JSValue self, int /*count*/, JSValue* /*arguments*/) {
  constexpr std::uintptr_t near_bytes = 16384;
  const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  const std::span<void*> words = words_of<void*>(JS_GetRuntime(context));
  const auto found = std::ranges::find_if(words, [&](void* word) {
    const bool near = reinterpret_cast<std::uintptr_t>(word) - here < near_bytes;
    return near && second_word_at(word) == JS_VALUE_GET_PTR(self);
  });
  expect_layout(found != words.end());
  return JS_NewInt64(context, found - words.begin());
}

}  // namespace

Value array_of(JSContext* context, std::span<const JSValue> elements) {
  Value array = Value::adopt(context, JS_NewArray(context));
  ObjectRecord& record = ObjectRecord::of(array.raw());
  record.elements = static_cast<JSValue*>(js_malloc(context, elements.size_bytes()));
  for (const JSValue element : elements) record.elements[record.count++] = JS_DupValue(context, element);
  record.capacity = record.count;
  record.properties[0] = JS_NewUint32(context, record.count);
  return array;
}

void Internals::locate(JSContext* context, const Arena& arena) {
  context_ = context;
  check_objects();
  locate_collected();
  locate_countdown();
  locate_jobs(arena);
  locate_current_frame();
  locate_classes(arena);
}

void Internals::check_objects() {
  const Value array = Value::from(context_, std::vector{7});
  const ObjectRecord& record = ObjectRecord::of(array.raw());
  expect_layout(Arena::size_of(&record) == sizeof(ObjectRecord) && record.weak_references == 0 && record.count == 1 &&
                record.capacity >= 1 && JS_VALUE_GET_INT(record.elements[0]) == 7 && length_of(array.raw()) == 1);
  array_class_ = JS_GetClassID(array.raw());
}

void Internals::locate_collected() {
  const Value newest = Value::adopt(context_, JS_NewObject(context_));
  const ObjectRecord& record = ObjectRecord::of(newest.raw());
  collected_ = record.collector_link.next;
  expect_layout(collected_->previous == &record.collector_link && record.hidden_number() == 0);
}

void Internals::locate_countdown() {
  const Value function = Value::adopt(context_, JS_NewCFunction(context_, empty_function, "", 0));
  const std::span<int> words = words_of<int>(context_);
  function();  // The first poll starts the count.
  const std::vector<int> before(words.begin(), words.end());
  function();
  const auto [changed, was] = std::ranges::mismatch(words, before);
  expect_layout(changed != words.end() && *changed == *was - 1 && *was <= polls_per_interrupt);
  countdown_ = &*changed;
}

void Internals::locate_jobs(const Arena& arena) {
  JSValue mark = JS_NewInt32(context_, polls_per_interrupt);
  JS_EnqueueJob(context_, empty_job, 1, &mark);
  const auto& entry = *static_cast<JobEntry*>(arena.newest());
  expect_layout(entry.function == empty_job && entry.argument_count == 1 && entry.next == entry.previous &&
                JS_VALUE_GET_INT(entry.callee()) == polls_per_interrupt);
  jobs_ = entry.next;
  JS_ExecutePendingJob(JS_GetRuntime(context_), nullptr);
}

void Internals::locate_current_frame() {
  const Value probe = Value::adopt(context_, JS_NewCFunction(context_, index_of_own_frame, "", 0));
  current_frame_ = &words_of<Frame*>(JS_GetRuntime(context_))[probe.apply(probe.raw(), {}).as<std::size_t>()];
}

void Internals::locate_classes(const Arena& arena) {
  const std::span<Class*> words = words_of<Class*>(JS_GetRuntime(context_));
  const auto found = std::ranges::find_if(words, [&](const Class* table) {
    const bool readable = reinterpret_cast<std::uintptr_t>(table) % alignof(Class) == 0 && arena.contains(table);
    return readable && table[1].id == 1 && table[2].id == 2 && table[3].id == 3;
  });
  expect_layout(found != words.end());
  classes_ = *found;
}

PromiseFinder::PromiseFinder(JSContext* context) : context_(context) {
  std::array<JSValue, 2> settlers{};
  const Value sample = Value::adopt(context, JS_NewPromiseCapability(context, settlers.data()));
  for (const JSValue settler : settlers) JS_FreeValue(context, settler);
  promise_class_ = JS_GetClassID(sample.raw());
  // It is never freed, so that no older promise becomes the newest object.
  const auto& last = *static_cast<const CollectedHeader*>(JS_VALUE_GET_PTR(JS_NewObject(context)));
  expect_layout(last.references == 1 && last.kind == 0 && last.link.next->previous == &last.link);
  head_ = last.link.next;
}

bool PromiseFinder::is_promise(const JobLink& link) const {
  CollectedHeader* header = header_of(link);
  return header->kind == 0 && JS_GetClassID(JS_MKPTR(JS_TAG_OBJECT, header)) == promise_class_;
}

bool PromiseFinder::any_is_pending() const {
  for (const JobLink* link = head_->next; link != head_; link = link->next) {
    const JSValue object = JS_MKPTR(JS_TAG_OBJECT, header_of(*link));
    if (is_promise(*link) && JS_PromiseState(context_, object) == JS_PROMISE_PENDING) return true;
  }
  return false;
}

Value Internals::sparse_array_of(const JobLink& link) const {
  CollectedHeader* header = header_of(link);
  const JSValue object = JS_MKPTR(JS_TAG_OBJECT, header);
  if (header->kind != 0 || JS_GetClassID(object) != array_class_) return {};
  return ObjectRecord::of(object).count == 0 && length_of(object) != 0 ? Value::share(context_, object) : Value{};
}

JSValue Internals::running_function() const {
  return *current_frame_ == nullptr ? JS_UNDEFINED : (*current_frame_)->function;
}

JSValue Internals::first_argument() const { return (*current_frame_)->arguments[0]; }

void Internals::give_methods(JSValue sample, const JSClassExoticMethods& methods) const {
  classes_[JS_GetClassID(sample)].methods = &methods;
}

// It lies just before the context's opaque pointer.
Internals::Evaluator Internals::exchange_evaluator(Evaluator evaluator) const {
  const std::span<void*> words = words_of<void*>(context_);
  const auto opaque = std::ranges::find(words, JS_GetContextOpaque(context_));
  expect_layout(opaque != words.begin() && opaque != words.end());
  Evaluator& slot = words_of<Evaluator>(context_)[static_cast<std::size_t>(opaque - words.begin()) - 1];
  const Evaluator old = std::exchange(slot, nullptr);
  JS_AddIntrinsicEval(context_);
  expect_layout(slot == old);
  return std::exchange(slot, evaluator);
}

JSValue Internals::fulfilled_promise(JSContext* context, JSValue sample, JSValue result) {
  const auto* model = data_of<PromiseData>(sample);
  expect_layout(Arena::size_of(model) == sizeof(PromiseData) && model->reactions[1].next == &model->reactions[1]);
  const JSValue promise = JS_NewObjectClass(context, static_cast<int>(JS_GetClassID(sample)));
  auto* data =
      new (js_malloc(context, sizeof(PromiseData))) PromiseData{model->state, {}, 0, JS_DupValue(context, result)};
  for (JobLink& list : data->reactions) list = {&list, &list};
  JS_SetOpaque(promise, data);
  return promise;
}

// An async function's job calls an object whose data is the whole suspended frame, which is far larger.
JSValue Internals::generator_of(const JobEntry& job) {
  const auto* closure = data_of<NativeClosure>(job.callee());
  if (Arena::size_of(closure) != sizeof(NativeClosure) || closure->value_count != 1) return JS_UNDEFINED;
  const auto* data = data_of<AsyncGeneratorData>(closure->first_value);
  expect_layout(data != nullptr && data->object == JS_VALUE_GET_PTR(closure->first_value));
  return closure->first_value;
}

// Each new request makes the engine answer the oldest, so this makes one and takes it back.
void Internals::answer_leftover_requests(const Value& generator) const {
  auto& data = *data_of<AsyncGeneratorData>(generator.raw());
  while (data.state == AsyncGeneratorData::finished && data.requests.next != &data.requests) {
    const Value prototype = Value::adopt(context_, JS_GetClassProto(context_, JS_GetClassID(generator.raw())));
    prototype.get("next").apply(generator.raw(), {});
    auto* request = static_cast<AsyncGeneratorRequest*>(data.requests.previous);
    request->unlink();
    for (const JSValue value : request->values) JS_FreeValue(context_, value);
    js_free(context_, request);
  }
}

bool Internals::with_innermost_frames(std::size_t count, const std::function<void()>& action) const {
  Frame** link = current_frame_;
  for (; count != 0 && *link != nullptr; --count) link = &(*link)->caller;
  Frame* const others = std::exchange(*link, nullptr);
  action();
  *link = others;
  return others != nullptr;
}

void Internals::inside_awaiter(const JobEntry& job, const std::function<void()>& action) const {
  struct Suspended {
    std::array<void*, 3> collector_header;
    JSValue self;
    int argument_count;
    int throws;
    int completed;
    std::array<JSValue, 2> settlers;
    Frame frame;
  };
  const auto* generator = data_of<AsyncGeneratorData>(generator_of(job));
  auto* suspended =
      generator == nullptr ? data_of<Suspended>(job.callee()) : static_cast<Suspended*>(generator->suspended);
  if (Arena::size_of(suspended) < sizeof(Suspended) || JS_IsObject(suspended->frame.function) == 0) return;

  Frame*& current = *current_frame_;
  Frame* const outer = std::exchange(current, &suspended->frame);
  Frame* const caller = std::exchange(suspended->frame.caller, nullptr);
  action();
  suspended->frame.caller = caller;
  current = outer;
}

}  // namespace tickwise
