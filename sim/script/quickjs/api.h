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
  bool constructs;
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

/// What the engine tells its host, and asks of it.
typedef struct TwHost {
  void (*job_queued)(JSContext* ctx, const TwJob* job);
  /// So many stretches of TW_POLLS_PER_STRETCH calls and branches are over.
  void (*worked)(JSContext* ctx, double stretches);
  void (*capture_stack)(JSContext* ctx, const TwCapture* capture);
  /// Gives the promise of an `import()` in the innermost frame. For `import.source()`, the attributes are `true`.
  JSValue (*import)(JSContext* ctx, JSValueConst specifier, JSValueConst attributes);
  /// Ends the run, naming what is not modelled.
  void (*unsupported)(JSContext* ctx, const char* what);
} TwHost;

// realm.c

/// The runtime's one realm, which has the language and nothing else. `host` must outlive it.
JSContext* tw_new_context(JSRuntime* rt, TwDialect dialect, const TwHost* host);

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
bool tw_has_pending_promise(JSContext* ctx);

// promise_hooks.c

/// What the first store of an AsyncLocalStorage does before Node 24.
void tw_turn_on_promise_hooks(JSContext* ctx);

// members.c

/// Takes a property from the program. Built-in JavaScript can still read it.
void tw_hide_member(JSContext* ctx, JSValueConst owner, JSAtom name);
/// Each object that has this prototype gets the properties of `fields`, which all have a getter and a setter, when it
/// is first asked for its own.
void tw_defer_fields(JSContext* ctx, JSValueConst prototype, JSValueConst fields);

// frames.c

/// Calls `visit` with each frame, the innermost first, until it gives false.
void tw_visit_frames(JSContext* ctx, bool (*visit)(void* opaque, const TwFrame* frame), void* opaque);
/// Where a function starts.
TwFrame tw_function_frame(JSValueConst function);
typedef enum TwFunctionKind { TW_NATIVE_FUNCTION, TW_SLOPPY_FUNCTION, TW_STRICT_FUNCTION } TwFunctionKind;
TwFunctionKind tw_function_kind(JSValueConst function);
/// The first argument of the innermost frame, if that is a native function's which takes one; else undefined.
JSValueConst tw_first_argument(JSContext* ctx);

// meter.c

/// The engine polls at each call and branch.
enum { TW_POLLS_PER_STRETCH = 10000 };

/// The polls that are left of the present stretch. While there are more than a stretch has, no work counts.
int* tw_countdown(JSContext* ctx);
/// Counts work that took no polls.
void tw_charge(JSContext* ctx, double polls);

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
  void (*edge)(struct TwWalker* walker, TwNode node);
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

#ifdef __cplusplus
}
#endif
