// The functions of ours that the patches call. It is included once JSRuntime and JSContext are defined.
#pragma once

// jobs.c
static void tw_job_queued(JSContext* ctx, TwJob* job);
static void tw_enqueue_reaction(JSContext* ctx, JSValueConst context, JSValueConst* arguments);
static JSValue tw_settled_promise(JSContext* ctx, JSValueConst result, bool is_rejected);

// promise_news.c
static void tw_promise_made(JSContext* ctx, JSValueConst promise);
static void tw_async_called(JSContext* ctx, JSValueConst promise, JSValueConst function);
static void tw_async_left(JSContext* ctx, const struct JSStackFrame* frame);
static void tw_promise_settled(JSContext* ctx, JSValueConst promise, bool is_rejected);
static void tw_promise_adopts(JSContext* ctx, JSValueConst promise, JSValueConst thenable);
static void tw_reaction_added(JSContext* ctx, JSValueConst promise, JSValueConst* handlers, JSValueConst resolve);

// frames.c
static void tw_capture_stack(JSContext* ctx, JSValueConst target, JSValueConst below, const char* file, int line,
                             int column, int flags);
static int tw_column(TwPlaces* places, const uint8_t* line_start, const uint8_t* position);

// members.c
static int tw_replace_placeholder(JSContext* ctx, JSValueConst owner, JSAtom name);
static int tw_before_redefinition(JSContext* ctx, JSValueConst owner, JSAtom name, int* flags);

// library.c
static no_inline void tw_before_change(JSContext* ctx, JSObject* object, JSAtom name);
#define TW_BEFORE_CHANGE(ctx, object, name) \
  if (unlikely((object)->tw_is_watched)) tw_before_change(ctx, object, name)
static JSValue tw_text_of_builtin_class(JSContext* ctx, JSValueConst constructor);

// touches.c
static inline bool tw_is_armed(JSValueConst value);
static inline JSObject* tw_object_of(JSValueConst value);
static inline JSValue* tw_variable(JSVarRef* variable);
static void tw_begin_filling_in(JSContext* ctx, JSObject* object);
static void tw_end_filling_in(JSContext* ctx);
static no_inline bool tw_store_element(JSContext* ctx, JSValueConst array, uint32_t index, JSValue value);
static bool tw_arrive(JSContext* ctx, JSValueConst count, JSValueConst values, uint32_t index, JSValue value,
                      JSValueConst resolve);
static void tw_note_look_at_descriptor(JSContext* ctx, const JSObject* owner);
static void tw_note_look_at_buffer(JSContext* ctx, const JSObject* view);

// lazy.c, lazy_operators.c and lazy_builtins.c. Those that give a value give JS_UNINITIALIZED to have the engine go on.
enum {
  TW_HINT_LAZY = 1 << 5,         ///< For JS_ToPrimitive: the result may be lazy.
  TW_CALL_FLAG_DIRECT = 1 << 5,  ///< The hook has seen this call already.
};
struct StringBuffer;
static void tw_free_lazy(JSRuntime* rt, JSValue value);
static JSValue tw_forced(JSContext* ctx, JSValue value);
static bool tw_is_numeric(JSValueConst value);
static int tw_to_bool(JSContext* ctx, JSValue value);
static bool tw_strictly_equal(JSContext* ctx, JSValueConst left, JSValueConst right, int mode);
static JSValue tw_read(JSContext* ctx, TwSource* source, const char* api);
static JSValue tw_date_now(JSContext* ctx, const char* api);
static JSValue tw_present_date(JSContext* ctx, JSValueConst new_target);
static JSValue tw_call_with_lazy(JSContext* ctx, JSValueConst callee, JSValueConst self, int argc, JSValueConst* argv,
                                 int flags);
static int tw_buffer_lazy(struct StringBuffer* buffer, JSValue* head, JSValue value);
static JSValue tw_end_buffer(struct StringBuffer* buffer, JSValue head);
static JSValue tw_json_of(JSContext* ctx, JSValue value);

/// 1 if it has put the result in place of the operands, 0 to have the engine go on, and -1 if it threw.
static int tw_operate(JSContext* ctx, JSValue* end, int opcode, int count);
#define TW_OPERATE(ctx, sp, opcode, count)                                                          \
  do {                                                                                              \
    const int status = unlikely((ctx)->rt->tw.lazy_count) ? tw_operate(ctx, sp, opcode, count) : 0; \
    if (status != 0) return min_int(status, 0);                                                     \
  } while (0)

// polls.c, and the shortcuts. Those that give an int give -1 to unwind.
#define TW_COUNT_POLL(ctx) unlikely(--(ctx)->interrupt_counter <= 0)
typedef struct TwResumption {
  uint8_t* pc;  ///< Null if the frame is to unwind.
  JSValue* sp;
} TwResumption;
static no_inline int tw_poll(JSContext* ctx);
static no_inline int tw_poll_at_call(JSContext* ctx, JSValueConst callee);
static no_inline int tw_poll_at_branch(JSContext* ctx, JSStackFrame* sf, uint8_t* pc, JSValue* sp);
static no_inline TwResumption tw_unwind_trial(JSContext* ctx, const JSStackFrame* sf, JSValue* sp);
static no_inline int tw_compare(JSContext* ctx, JSStackFrame* sf, JSValue* sp, int opcode);
static no_inline JSValue tw_recall(JSContext* ctx, JSValueConst function, int argc, JSValueConst* argv, int flags);

// What the files above need of a trial.
static void tw_fail_trial(JSRuntime* rt);
static void tw_note_trial_reading(JSRuntime* rt);
static void tw_charge_trial(TwTrial* trial, double polls);
static bool tw_note_count_test(JSContext* ctx, JSValueConst left, JSValueConst right);

#include "language_hooks.h"
#include "work.h"
