// What the patches numbered from 20 call: the hooks that make the language behave as the host's.
#pragma once

struct BlockEnv;
struct JSAsyncGeneratorData;
struct JSAsyncGeneratorRequest;
struct JSParseState;

// await.c
static JSValue tw_promise_to_await(JSContext* ctx, JSValueConst value);
static void tw_drain_requests(JSContext* ctx, struct JSAsyncGeneratorData* generator);
static bool tw_awaits_return_request(JSContext* ctx, struct JSAsyncGeneratorData* generator,
                                     struct JSAsyncGeneratorRequest* request);
static bool tw_awaits_delegated_value(JSContext* ctx, struct JSAsyncGeneratorData* generator, JSValue value);
static void tw_emit_delegated_return(struct JSParseState* s, bool has_method);
static void tw_emit_end_of_body(struct JSParseState* s);
static bool tw_closes_sync_iterators(JSContext* ctx);
static JSValue tw_sync_iterator_closer(JSContext* ctx, JSValueConst iterator, bool is_over);

// for_await.c
static int tw_emit_for_await_start(struct JSParseState* s);
static int tw_emit_for_await_end(struct JSParseState* s, const struct BlockEnv* loop, int step, int assign, int line,
                                 int column);

// from_async.c
static JSValue tw_array_from_async(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv);
