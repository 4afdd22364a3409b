// What our QuickJS offers beyond quickjs.h. The files beside this one are compiled with the engine, so that the
// compiler checks each private field that they use.
//
// A function of the host may end the run by throwing a C++ exception. The runtime is then in no state to be used.
#pragma once

#include <quickjs.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Whose JavaScript the engine imitates.
typedef struct TwDialect {
  int node;  ///< The major version, or 0 in a browser.
  bool spider_monkey;
} TwDialect;

typedef struct JSJobEntry TwJob;

/// A call that is under way, or a function. Its values are borrowed.
typedef struct TwFrame {
  JSValueConst function;
  JSValueConst self;
  JSAtom file;  ///< JS_ATOM_NULL for a native function and for built-in JavaScript.
  int line;
  int column;
  int offset;  ///< In its bytecode.
  bool constructs;
  const JSValue* arguments;  ///< Null if it has none.
} TwFrame;

/// An object that is to get a `stack`.
typedef struct TwCapture {
  JSValueConst target;
  const char* file;  ///< With `line` and `column`, the place of a syntax error. Otherwise null.
  int line;
  int column;
  int skipped;     ///< How many of the innermost frames are no part of it.
  bool by_engine;  ///< Whether the engine worded its message.
} TwCapture;

/// Why the value of a lazy number is wanted.
typedef enum TwLook {
  TW_SUPPOSE,   ///< It is not: the engine supposes one, and no source is asked.
  TW_ESTIMATE,  ///< For standard error, which is no part of the order.
  TW_PRINT,     ///< For the console. The program does not get to see it.
  TW_FORCE,     ///< The program acts on it.
} TwLook;

/// A busy-wait, in microseconds. It counts from the reading `start` if it has one. Else it counts from now, or for a
/// source that counts down, from the most that it gives.
typedef struct TwWait {
  bool has_start;
  uint32_t start;
  int64_t least;
  int64_t usual;
  int64_t most;
  bool is_read_again;  ///< The next reading is the one that ends it.
} TwWait;

/// Where lazy numbers come from. It gives each an id, and a later one a higher id.
typedef struct TwSource {
  double least;
  double most;
  bool is_whole;
  int direction;  ///< 1 for a clock in milliseconds, -1 for one that counts down, and else 0.

  JSValue (*read)(struct TwSource* source, const char* api);
  double (*value)(struct TwSource* source, uint32_t id, TwLook look);
  void (*drop)(struct TwSource* source, uint32_t id);
  /// What tells it from others in the walk of a heap.
  uint64_t (*name)(struct TwSource* source, uint32_t id);

  // For a clock.
  /// The program is about to find out that a reading is no earlier than some other.
  void (*compare)(struct TwSource* source, uint32_t id);
  /// Whether next to no time has passed since a reading.
  bool (*is_fresh)(struct TwSource* source, uint32_t id);
  void (*wait)(struct TwSource* source, const TwWait* wait);
  /// The next reading decides whether a loop goes on, and nothing else does.
  void (*spin)(struct TwSource* source);
  /// A wait depends on where the clock stands within so many microseconds, which is over a millisecond.
  void (*shift)(struct TwSource* source, int64_t granule);
} TwSource;

/// How long the hosts take for some work, in picoseconds.
typedef struct TwWork {
  int64_t least;
  int64_t usual;
  int64_t most;
} TwWork;

/// A condition on the time between two readings of the clock, in milliseconds. Between its two bounds it can go either
/// way.
typedef struct TwSpanTest {
  uint32_t later;
  uint32_t earlier;
  double holds_from;
  double fails_until;
} TwSpanTest;

typedef enum TwPromiseChange {
  TW_PROMISE_MADE,
  TW_PROMISE_OF_CALL,  ///< The promise that was just made is that of a call of the async function `code`.
  TW_ASYNC_LEFT,       ///< The async function `code` has returned, thrown or come to an `await`.
  TW_PROMISE_THEN,     ///< The function `code` is to run once it is settled, and then settles `result`.
  TW_PROMISE_AWAITED,  ///< The same for a frame.
  TW_PROMISE_ADOPTED,  ///< `result` is resolved with it, or with some other thenable.
  TW_PROMISE_FULFILLED,
  TW_PROMISE_REJECTED,
} TwPromiseChange;

/// A promise is known by its address, or null.
typedef struct TwPromiseNews {
  TwPromiseChange change;
  const void* promise;
  const void* result;
  TwFrame code;
} TwPromiseNews;

/// What the engine tells its host, and asks of it.
typedef struct TwHost {
  void (*job_queued)(JSContext* ctx, const TwJob* job);
  /// So many stretches of TW_POLLS_PER_STRETCH calls and branches are over.
  void (*worked)(JSContext* ctx, double stretches);
  /// So many stretches of calls alone are over, which `worked` counts too.
  void (*called)(JSContext* ctx, double stretches);
  void (*worked_in_builtins)(JSContext* ctx, const TwWork* work);
  void (*capture_stack)(JSContext* ctx, const TwCapture* capture);
  /// Gives the promise of an `import()` in the innermost frame. For `import.source()`, the attributes are `true`.
  JSValue (*import)(JSContext* ctx, JSValueConst specifier, JSValueConst attributes);
  /// Ends the run, naming what is not modelled.
  void (*unsupported)(JSContext* ctx, const char* what);
  /// A member of a watched object is about to be replaced or removed. True ends the watch.
  bool (*before_change)(JSContext* ctx, JSValueConst object);
  /// Whether a condition on lazy numbers holds. With no `test`, it can go either way.
  bool (*decide)(JSContext* ctx, const TwSpanTest* test);
  /// Only after `tw_follow_promises`.
  void (*promise_changed)(JSContext* ctx, const TwPromiseNews* news);
} TwHost;

// realm.c

/// The runtime's one realm, which has the language and nothing else. `host` must outlive it.
JSContext* tw_new_context(JSRuntime* rt, TwDialect dialect, const TwHost* host);

/// `Date` shows the time of `clock` after `time_origin`. The sources must outlive the runtime.
void tw_set_sources(JSContext* ctx, TwSource* clock, double time_origin, TwSource* random);
/// Has `TwHost::decide` asked where a reading or a random number would be forced, as far as that can do.
void tw_set_approximates(JSContext* ctx, bool approximates);
/// Has every turn of a loop and every call really run, for a test of the shortcuts.
void tw_forgo_shortcuts(JSContext* ctx);
/// Has the runtime's pools of small blocks fill each that is freed with zeros, or no longer.
void tw_wipe_freed(JSRuntime* rt, bool wipes);

// values.c

/// Of a value for which JS_VALUE_HAS_REF_COUNT holds. JS_DupValue and JS_FreeValue cost a call.
static inline int* tw_reference_count(void* block) { return (int*)block - 1; }

/// A property that no program can see or prevent. `key` is a private symbol.
void tw_set_private(JSContext* ctx, JSValueConst object, JSAtom key, JSValue value);
/// Borrowed from the object, its prototypes or a proxy's target, without running any code; else undefined.
JSValueConst tw_get_private(JSValueConst object, JSAtom key);

/// A number in a plain object, which neither the program nor the walk of the heap sees. It is 0 at first.
uint32_t tw_hidden_number(JSValueConst object);
void tw_set_hidden_number(JSValueConst object, uint32_t number);

/// The elements of an array that has no holes and no getters.
JSValue* tw_elements(JSValueConst array, uint32_t* count);

/// The private data of a class of the host's: values, then plain state, then what is no part of the program's state.
typedef struct TwRecordLayout {
  uint16_t value_count;
  uint16_t state_end;
  uint16_t size;
} TwRecordLayout;

/// The layout must outlive the runtime.
JSClassID tw_new_record_class(JSContext* ctx, const char* name, const TwRecordLayout* layout, JSValue prototype);
/// Its data, which JS_GetOpaque gives, is all zeros.
JSValue tw_new_record(JSContext* ctx, JSClassID id);
/// Whether a record has one owner, and nothing but its data tells it from `fresh`, which has no properties.
bool tw_is_as_good_as(JSValueConst record, JSValueConst fresh);

// jobs.c

typedef enum TwJobKind {
  TW_JOB_THEN,
  TW_JOB_AWAIT,
  TW_JOB_ADOPTION,  ///< It calls `then` on a value that a promise was resolved with.
  TW_JOB_CALL,      ///< From `tw_queue_call`.
} TwJobKind;

void tw_queue_call(JSContext* ctx, JSValueConst function);
TwJobKind tw_job_kind(const TwJob* job);
/// The function that a job will call, or for an `await` the frame that it will resume. It may be undefined.
TwFrame tw_job_frame(JSContext* ctx, const TwJob* job);

/// The value that a job inherits from the code that asked for it. It is undefined or an object.
JSValueConst tw_async_context(JSContext* ctx);
/// It takes the reference.
void tw_set_async_context(JSContext* ctx, JSValue context);
/// The async context in which a promise was made, or else was last given to `tw_move_promise_here`.
JSValueConst tw_promise_context(JSValueConst promise);
void tw_move_promise_here(JSContext* ctx, JSValueConst promise);
uint32_t tw_count_pending_promises(JSContext* ctx);

// promise_news.c

void tw_follow_promises(JSContext* ctx, bool follows);

// promise_hooks.c

/// What the first store of an AsyncLocalStorage does before Node 24.
void tw_turn_on_promise_hooks(JSContext* ctx);

// members.c

/// Takes a property from the program. Built-in JavaScript can still read it.
void tw_hide_member(JSContext* ctx, JSValueConst owner, JSAtom name);
/// Has `reveal` called with each object that has this prototype, when that is first asked for its own properties.
void tw_defer_fields(JSContext* ctx, JSValueConst prototype, JSValueConst reveal);
/// Says that a getter only holds the place of a writable value, by which it replaces itself when it is called. It is
/// also called, with one argument, when its descriptor is asked for.
void tw_mark_placeholder(JSValueConst getter);

// library.c

/// See `TwHost::before_change`. The built-ins of the language are watched from the start.
void tw_watch(JSValueConst object);
/// An array of what a collection holds, or of what an iterator of one has left. Undefined for any other value.
JSValue tw_preview_entries(JSContext* ctx, JSValueConst value, bool* has_pairs);
bool tw_is_namespace(JSValueConst value);
/// The memory of a buffer or a view. Null for any other value, and perhaps where there are no bytes.
uint8_t* tw_bytes_of(JSValueConst value, size_t* size);

// late_members.c

/// Texts that outlive the runtime. Each word follows a space, and is a name and then anything that describes it.
typedef struct TwWords {
  const char* lists[2];
} TwWords;
/// Null if no word has that name.
const char* tw_find_word(TwWords words, const char* name);
/// When a plain object is asked for a member that it lacks and `words` has, `define(name, description)` is called
/// first.
void tw_defer_members(JSContext* ctx, JSValueConst owner, TwWords words, JSValueConst define);

// frames.c

/// Calls `visit` with each frame, the innermost first, until it gives false.
void tw_visit_frames(JSContext* ctx, bool (*visit)(void* opaque, const TwFrame* frame), void* opaque);
/// Where a function starts.
TwFrame tw_function_frame(JSValueConst function);
typedef enum TwFunctionKind { TW_NATIVE_FUNCTION, TW_SLOPPY_FUNCTION, TW_STRICT_FUNCTION } TwFunctionKind;
TwFunctionKind tw_function_kind(JSValueConst function);
/// The first argument of the innermost frame, if that is a native function's which takes one; else undefined.
JSValueConst tw_first_argument(JSContext* ctx);

// bytecode.c

/// Moves a frame to the innermost loop that has the code from its offset to `last_offset`. False if there is none.
bool tw_find_loop(JSContext* ctx, TwFrame* frame, int last_offset);
/// False if nothing that a function does can depend on that argument.
bool tw_may_read_argument(JSValueConst function, int index);

// lazy.c and lazy_builtins.c

static inline bool tw_is_lazy(JSValueConst value) { return JS_VALUE_GET_TAG(value) == JS_TAG_LAZY; }
/// Whether a value is lazy and has not been forced.
bool tw_is_open(JSValueConst value);
/// A plain value of the type that any value has. It is borrowed.
JSValueConst tw_sample(JSValueConst value);
/// The plain value, borrowed. All the engine's conversions do this.
JSValueConst tw_force(JSContext* ctx, JSValueConst value);
JSValue tw_look_at(JSContext* ctx, JSValueConst value, TwLook look);

JSValue tw_new_leaf(JSContext* ctx, TwSource* source, uint32_t id);
/// A leaf that stands for an object, as a descriptor does for a file. To check it for a whole number observes nothing.
JSValue tw_new_token(JSContext* ctx, TwSource* source, JSValueConst object);
/// That object, borrowed; or undefined if the value is no token.
JSValueConst tw_object_of_token(JSValueConst value);
/// A function that reads a source through the API that its argument names. A busy-wait may call it.
JSValue tw_new_reader(JSContext* ctx, TwSource* source);
/// Lets a native function get lazy arguments as they are.
void tw_let_take_lazy(JSValueConst function);

/// The result of a pure function of one primitive, which stays lazy if that is. The result must have one type.
JSValue tw_call_lazily(JSContext* ctx, JSValueConst function, JSValueConst value);
/// The text of a number as the console shows it, with the sign of a zero. It stays lazy if that is.
JSValue tw_show_number(JSContext* ctx, JSValueConst number);
/// Calls a function during which built-in JavaScript gets estimates, and observes nothing.
JSValue tw_call_on_estimates(JSContext* ctx, JSValueConst function);

/// Whether a string may have an ASCII character that the text of no number or date has, such as a line end.
bool tw_may_include(JSContext* ctx, JSValueConst text, char character);
/// The most characters that the text of a primitive can have, or infinity. It forces nothing.
double tw_most_length(JSContext* ctx, JSValueConst value);
/// Calls `visit` with each of the values that were joined into a string. None that is open has a line end.
void tw_visit_pieces(JSContext* ctx, JSValueConst text, void (*visit)(void* opaque, JSValueConst piece), void* opaque);

// meter.c

/// The engine polls at each call and branch.
enum { TW_POLLS_PER_STRETCH = 10000 };

/// The polls that are left of the present stretch. While there are more than a stretch has, no work counts.
int* tw_countdown(JSContext* ctx);
/// Counts work that took no polls.
void tw_charge(JSContext* ctx, double polls);

// work.c

/// What built-ins have done since the host was last told.
TwWork* tw_pending_work(JSContext* ctx);
/// Adds to it.
void tw_charge_work(JSContext* ctx, TwWork work);
/// The bytes of bytecode in a function or a module. Comments, layout and the lengths of names make no difference to it.
int64_t tw_code_size(JSValueConst code);

// approximation.c

/// In whole milliseconds. Both are NaN for a delay that has to be forced.
typedef struct TwDelay {
  double least;
  double most;
} TwDelay;

/// A timer's delay, rounded down. It is one number unless `takes_range`.
TwDelay tw_approximate_delay(JSContext* ctx, JSValueConst value, bool takes_range);

// heap_walk.c

/// Something in the heap that has an identity.
typedef struct TwNode {
  void* address;
  int kind;
} TwNode;

/// Is told all that a program can find out of a node or a value, and nothing that depends on addresses.
typedef struct TwWalker {
  void (*number)(struct TwWalker* walker, uint64_t number);
  void (*bytes)(struct TwWalker* walker, const void* bytes, size_t size);
  /// The engine can use a node that `is_part` of another without a touch of its own.
  void (*edge)(struct TwWalker* walker, TwNode node, bool is_part);
  /// If it is not null, it is told of all memory in which a change to the node would show, and nothing that the walk
  /// meets is ever freed.
  void (*owns)(struct TwWalker* walker, const void* start, size_t size);
  bool is_lost;  ///< It has met something whose state it cannot read.
} TwWalker;

void tw_walk_value(JSContext* ctx, TwWalker* walker, JSValueConst value);
void tw_walk_node(JSContext* ctx, TwWalker* walker, TwNode node);
/// The state that is in no node: modules, jobs and the async context.
void tw_walk_realm(JSContext* ctx, TwWalker* walker);
/// Gives an edge to every object, whether or not a program can reach it.
void tw_walk_all_objects(JSContext* ctx, TwWalker* walker);
/// Has walks leave out what is in an object, since that follows from other state.
void tw_mark_derived(JSValueConst object);
/// Keeps a node from being freed, and lets go of it.
void tw_hold_node(TwNode node);
void tw_release_node(JSContext* ctx, TwNode node);

// touches.c

/// Is told what a program uses.
typedef struct TwTracker {
  /// An armed object or variable is about to be used. It stays armed unless this gives true.
  bool (*touch)(struct TwTracker* tracker, TwNode node);
  /// One element of an array has been set, with no touch of the array.
  void (*store)(struct TwTracker* tracker, TwNode array, uint32_t index);
  /// An element of a `Promise.all` has come, with no touch of what it shares with the others. After the last, `resolve`
  /// is to be called with `values`, which are otherwise undefined. True if the tracker will see to that.
  bool (*arrive)(struct TwTracker* tracker, TwNode count, JSValueConst resolve, JSValueConst values);
  /// The engine begins or ends a change that no program can tell.
  void (*fill_in)(struct TwTracker* tracker, bool begins);
  /// The program's own code has asked about what is not tracked, such as where the bytes of a Buffer lie.
  void (*look_behind)(struct TwTracker* tracker);
  /// An element of a `Promise.all` is about to come with a value other than undefined.
  void (*bring_result)(struct TwTracker* tracker);
  /// Supposes that none will. The walk of the heap then does not tell the elements apart, so that the states of a pool
  /// of workers are the same whichever has which job.
  bool expects_no_results;
} TwTracker;

/// It must outlive the runtime. Cycles are then collected only between steps, since that shuffles the list of objects.
void tw_set_tracker(JSContext* ctx, TwTracker* tracker);
void tw_collect_between_steps(JSContext* ctx);
/// Has this thread's touches go to a tracker. With none, they only disarm.
void tw_send_touches_to(TwTracker* tracker);
/// Whether the code that has called the running native function is built in.
bool tw_is_called_by_builtin(JSContext* ctx);
TwNode tw_node_of(JSValueConst object);
/// What a variable holds, or null for any other node.
JSValueConst tw_value_in(TwNode node);
/// It does nothing to a node that is neither an object nor a variable.
void tw_arm(TwNode node, bool is_armed);
/// Arms all objects that were made after `marker`, or all if that is undefined, and the variables of those.
void tw_arm_since(JSContext* ctx, JSValueConst marker);
/// Touches the prototypes that a new object can get without that.
void tw_touch_implicit_prototypes(JSContext* ctx);

#ifdef __cplusplus
}
#endif
