// What the patches numbered from 20 call: the hooks that make the language behave as the host's.
#pragma once

struct BlockEnv;
struct JSAsyncGeneratorData;
struct JSAsyncGeneratorRequest;
struct JSExportEntry;
struct JSFunctionBytecode;
struct JSParseState;
struct TA_sort_context;
struct ValueSlot;

// dialect.c
static bool tw_is_before_node(const JSContext* ctx, int major);

// await.c
static bool tw_awaits_no_resource(JSContext* ctx, const struct JSFunctionBytecode* code, int variable,
                                  JSValueConst value);
static JSValue tw_promise_to_await(JSContext* ctx, JSValueConst value);
static void tw_drain_requests(JSContext* ctx, struct JSAsyncGeneratorData* generator);
static bool tw_awaits_return_request(JSContext* ctx, struct JSAsyncGeneratorData* generator,
                                     struct JSAsyncGeneratorRequest* request);
static bool tw_awaits_delegated_value(JSContext* ctx, struct JSAsyncGeneratorData* generator, JSValue value);
static void tw_emit_delegated_return(struct JSParseState* s, bool has_method);
static void tw_emit_end_of_body(struct JSParseState* s);
static bool tw_closes_sync_iterators(JSContext* ctx);
static void tw_sync_step_failed(JSContext* ctx, JSValueConst iterator, int method);
static JSValue tw_sync_iterator_closer(JSContext* ctx, JSValueConst iterator, bool is_over);

// for_await.c
static int tw_emit_for_await_start(struct JSParseState* s);
static int tw_emit_for_await_end(struct JSParseState* s, const struct BlockEnv* loop, int step, int assign, int line,
                                 int column);

// from_async.c
static JSValue tw_array_from_async(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv);

// sort.c
static int tw_sort_array(JSContext* ctx, JSValueConst array, struct ValueSlot* values, size_t count,
                         JSValueConst comparator);
static int tw_sort_typed_array(struct TA_sort_context* typed, uint32_t* items, size_t count);

// calls.c
static bool tw_has_too_many_arguments(JSContext* ctx, uint32_t count);
static JSValue tw_array_join(JSContext* ctx, JSValueConst this_val, int argc, JSValueConst* argv, int is_locale);

// syntax.c
static int tw_require_syntax(struct JSParseState* s, int major);
static int tw_check_token(struct JSParseState* s);
static bool tw_starts_import_attributes(struct JSParseState* s);
static JSValue tw_import_attributes_in(JSContext* ctx, JSValueConst options);
static int tw_parse_source_import(struct JSParseState* s, bool may_call);
static bool tw_is_source_phase(JSValueConst options);
static uint8_t* tw_compile_regexp(int* size, char* error, int error_size, const char* pattern, size_t length, int flags,
                                  JSContext* ctx);

// date_parser.c
static JSValue tw_date_parse(JSContext* ctx, JSValueConst value);

// members.c
static inline JSAtom tw_hidden_key(JSRuntime* rt, JSAtom name);
static JSAtom tw_key_for_builtins(JSContext* ctx, JSAtom name);
static void tw_reveal_fields(JSContext* ctx, JSObject* object);

// late_members.c
static int tw_look_for_late_member(JSContext* ctx, JSObject* object, JSAtom name);
static int tw_define_late_members(JSContext* ctx, JSObject* object);
static void tw_note_deletion(JSContext* ctx, JSObject* object, JSAtom name);

// promise_hooks.c
static JSValue tw_run_job(JSContext* ctx, TwJob* job);

// modules.c
static JSModuleDef* tw_origin_of_export(const JSModuleDef* module, const struct JSExportEntry* entry, JSAtom* name);
static bool tw_is_same_export(JSContext* ctx, const JSModuleDef* left_module, const struct JSExportEntry* left,
                              const JSModuleDef* right_module, const struct JSExportEntry* right);
static void tw_reject_before_importers(JSContext* ctx, const JSModuleDef* module, JSValueConst error);
