// Lazy values: numbers that the host has not had to settle yet, such as a reading of the clock, and what is made of
// them. One is a tree whose leaves come from a TwSource. To store it, pass it or compute with it observes nothing.
// Whatever needs its value forces it, which asks the sources.

typedef enum TwLazyKind {
  TW_LEAF,
  TW_OPERATION,  ///< An opcode on its operands.
  TW_MATH,       ///< A function of one double.
  TW_CALL,       ///< A pure function, its `this` and its arguments.
  TW_DATE_CALL,  ///< The same, with a time value in place of a Date as `this`.
  TW_SHOWN,      ///< See `tw_show_number`.
} TwLazyKind;

typedef struct TwLazy {
  uint8_t kind;
  uint8_t opcode;
  uint8_t count;  ///< Of operands.
  bool is_forced;
  bool is_whole;  ///< Whether it is known to be an integer.
  uint32_t size;  ///< The nodes of its tree.
  uint32_t id;    ///< What a leaf's source calls it.
  union {
    TwSource* source;  ///< Null for a symbol of a trial.
    double (*math)(double);
  };
  double least;  ///< With `most`, the range of a number. Both are NaN if it is not known.
  double most;
  JSValue value;  ///< Until it is forced, only a sample, which has the right type.
  JSValue operands[];
} TwLazy;

/// A tree that grows past this is forced, which bounds all recursion on trees.
enum { TW_MOST_LAZY_NODES = 4096 };

/// The id of a reading that a trial took, of which its source knows nothing.
#define TW_TRIAL_ID UINT32_MAX

/// How the leaves of a tree get their values. Without a `look`, those listed are supposed to have `values`.
typedef struct TwValuation {
  TwLook look;
  const TwLazy* leaves[2];
  double values[2];
} TwValuation;

static TwLazy* tw_lazy_of(JSValueConst value) { return tw_is_lazy(value) ? JS_VALUE_GET_PTR(value) : NULL; }

/// Null unless the value is lazy and has not been forced.
static TwLazy* tw_open(JSValueConst value) {
  TwLazy* lazy = tw_lazy_of(value);
  return lazy != NULL && !lazy->is_forced ? lazy : NULL;
}

JSValueConst tw_sample(JSValueConst value) { return tw_is_lazy(value) ? tw_lazy_of(value)->value : value; }

/// The value itself, unless it has been forced.
static JSValueConst tw_known(JSValueConst value) { return tw_open(value) != NULL ? value : tw_sample(value); }

bool tw_is_open(JSValueConst value) { return tw_open(value) != NULL; }

static bool tw_is_numeric(JSValueConst value) { return JS_IsNumber(tw_sample(value)) || JS_IsBigInt(tw_sample(value)); }

/// Of a number or a BigInt that is not lazy.
static double tw_double_of(JSContext* ctx, JSValueConst number) {
  if (JS_VALUE_GET_TAG(number) == JS_TAG_BIG_INT) return js_bigint_to_float64(ctx, JS_VALUE_GET_PTR(number));
  return JS_VALUE_GET_TAG(number) == JS_TAG_FLOAT64 ? JS_VALUE_GET_FLOAT64(number) : JS_VALUE_GET_INT(number);
}

static void tw_drop_inputs(JSRuntime* rt, TwLazy* lazy) {
  if (lazy->kind == TW_LEAF && lazy->id != TW_TRIAL_ID) lazy->source->drop(lazy->source, lazy->id);
  while (lazy->count > 0) JS_FreeValueRT(rt, lazy->operands[--lazy->count]);
}

static void tw_free_lazy(JSRuntime* rt, JSValue value) {
  TwLazy* lazy = tw_lazy_of(value);
  if (!lazy->is_forced) tw_drop_inputs(rt, lazy);
  JS_FreeValueRT(rt, lazy->value);
  --rt->tw.lazy_count;
  js_free_rt(rt, lazy);
}

static TwLazy* tw_new_lazy(JSContext* ctx, TwLazyKind kind, int count, const JSValueConst* operands) {
  TwLazy* lazy = js_malloc(ctx, sizeof *lazy + count * sizeof(JSValue));
  JS_REF_COUNT(lazy) = 1;
  *lazy = (TwLazy){.kind = kind, .count = count, .size = 1, .least = NAN, .most = NAN, .value = JS_UNDEFINED};
  for (int index = 0; index < count; ++index) {
    lazy->operands[index] = js_dup(tw_known(operands[index]));
    if (tw_is_open(operands[index])) lazy->size += tw_open(operands[index])->size;
  }
  ++ctx->rt->tw.lazy_count;
  return lazy;
}

static JSValue tw_new_leaf_of(JSContext* ctx, TwSource* source, uint32_t id, int count, const JSValueConst* operands) {
  TwLazy* leaf = tw_new_lazy(ctx, TW_LEAF, count, operands);
  leaf->source = source;
  leaf->id = id;
  leaf->least = source->least;
  leaf->most = source->most;
  leaf->is_whole = source->is_whole;
  leaf->value = js_number(source->least);
  return JS_MKPTR(JS_TAG_LAZY, leaf);
}

JSValue tw_new_leaf(JSContext* ctx, TwSource* source, uint32_t id) { return tw_new_leaf_of(ctx, source, id, 0, NULL); }

JSValue tw_new_token(JSContext* ctx, TwSource* source, JSValueConst object) {
  return tw_new_leaf_of(ctx, source, 0, 1, &object);
}

JSValueConst tw_object_of_token(JSValueConst value) {
  const TwLazy* lazy = tw_open(value);
  return lazy != NULL && lazy->kind == TW_LEAF && lazy->count == 1 ? lazy->operands[0] : JS_UNDEFINED;
}

static bool tw_is_token(JSValueConst value) { return JS_IsObject(tw_object_of_token(value)); }

static JSValue tw_read(JSContext* ctx, TwSource* source, const char* api) {
  if (ctx->rt->tw.trial == NULL) return source->read(source, api);
  tw_note_trial_reading(ctx->rt);
  return tw_new_leaf(ctx, source, TW_TRIAL_ID);
}

static JSValue tw_call_reader(JSContext* ctx, JSValueConst self, int argc, JSValueConst* argv, int magic,
                              void* source) {
  const char* api = JS_ToCString(ctx, argv[0]);
  const JSValue reading = tw_read(ctx, source, api);
  JS_FreeCString(ctx, api);
  return reading;
}

JSValue tw_new_reader(JSContext* ctx, TwSource* source) {
  return JS_NewCClosure(ctx, tw_call_reader, "read", NULL, 1, 0, source);
}

/// It takes the operands, which end at `end`.
static JSValue tw_apply_opcode(JSContext* ctx, int opcode, JSValue* end, int count) {
  int status = 0;
  switch (opcode) {
    case OP_add: status = js_add_slow(ctx, end); break;
    case OP_not: status = js_not_slow(ctx, end); break;
    case OP_shr: status = js_shr_slow(ctx, end); break;
    case OP_shl:
    case OP_sar:
    case OP_and:
    case OP_or:
    case OP_xor: status = js_binary_logic_slow(ctx, end, opcode); break;
    case OP_lt:
    case OP_lte:
    case OP_gt:
    case OP_gte: status = js_relational_slow(ctx, end, opcode); break;
    case OP_eq:
    case OP_neq: status = js_eq_slow(ctx, end, opcode == OP_neq); break;
    case OP_strict_eq:
    case OP_strict_neq: status = js_strict_eq_slow(ctx, end, opcode == OP_strict_neq); break;
    default: status = count == 1 ? js_unary_arith_slow(ctx, end, opcode) : js_binary_arith_slow(ctx, end, opcode);
  }
  return status < 0 ? JS_EXCEPTION : end[-count];
}

/// It takes `time`.
static JSValue tw_date_at(JSContext* ctx, JSValueConst new_target, JSValue time) {
  const JSValue date = js_create_from_ctor(ctx, new_target, JS_CLASS_DATE);
  if (JS_IsException(date)) {
    JS_FreeValue(ctx, time);
  } else {
    JS_VALUE_GET_OBJ(date)->u.object_data = time;
  }
  return date;
}

/// What a node makes of plain operands, which it takes. When that happens depends on the timeline, so it is no work
/// of the program's, and a full stack must not stop it.
static JSValue tw_apply_node(JSContext* ctx, const TwLazy* lazy, JSValue* operands) {
  if (lazy->kind == TW_MATH) return js_number(lazy->math(tw_double_of(ctx, operands[0])));
  if (lazy->kind == TW_SHOWN) return tw_show_number(ctx, operands[0]);
  const int countdown = ctx->interrupt_counter;
  const uintptr_t stack_limit = ctx->rt->stack_limit;
  ctx->interrupt_counter = INT32_MAX;
  ctx->rt->stack_limit = 0;
  JSValue result;
  if (lazy->kind == TW_OPERATION) {
    result = tw_apply_opcode(ctx, lazy->opcode, operands + lazy->count, lazy->count);
  } else {
    if (lazy->kind == TW_DATE_CALL) operands[1] = tw_date_at(ctx, JS_UNDEFINED, operands[1]);
    result = JS_Call(ctx, operands[0], operands[1], lazy->count - 2, operands + 2);
    for (int index = 0; index < lazy->count; ++index) JS_FreeValue(ctx, operands[index]);
  }
  ctx->interrupt_counter = countdown;
  ctx->rt->stack_limit = stack_limit;
  return result;
}

enum { TW_MOST_OPERANDS = 6 };

static JSValue tw_evaluate_leaf(const TwLazy* leaf, const TwValuation* valuation) {
  if (valuation->look != TW_SUPPOSE) return js_number(leaf->source->value(leaf->source, leaf->id, valuation->look));
  for (size_t index = 0; index < countof(valuation->leaves); ++index) {
    if (valuation->leaves[index] == leaf) return js_number(valuation->values[index]);
  }
  return leaf->value;
}

// In approximation.c.
static double tw_pick(JSContext* ctx, JSValueConst value);
static int tw_compare_approximately(JSContext* ctx, int opcode, JSValueConst left, JSValueConst right);

static JSValue tw_evaluate(JSContext* ctx, JSValueConst value, const TwValuation* valuation) {
  TwLazy* lazy = tw_open(value);
  if (lazy == NULL) return js_dup(tw_sample(value));
  const double picked = valuation->look == TW_FORCE ? tw_pick(ctx, value) : NAN;
  JSValue operands[TW_MOST_OPERANDS];
  for (int index = 0; index < lazy->count && isnan(picked) && lazy->kind != TW_LEAF; ++index)
    operands[index] = tw_evaluate(ctx, lazy->operands[index], valuation);
  const JSValue result = !isnan(picked)          ? js_number(picked)
                         : lazy->kind == TW_LEAF ? tw_evaluate_leaf(lazy, valuation)
                                                 : tw_apply_node(ctx, lazy, operands);
  if (valuation->look == TW_FORCE) {
    set_value(ctx, &lazy->value, js_dup(result));
    lazy->is_forced = true;
    tw_drop_inputs(ctx->rt, lazy);
  }
  return result;
}

JSValue tw_look_at(JSContext* ctx, JSValueConst value, TwLook look) {
  return tw_evaluate(ctx, value, &(TwValuation){look});
}

static bool tw_is_in_builtin_code(const JSRuntime* rt) {
  const JSStackFrame* sf = tw_script_frame(rt->current_stack_frame);
  return sf != NULL && tw_code_of(sf)->filename == JS_ATOM_NULL;
}

JSValueConst tw_force(JSContext* ctx, JSValueConst value) {
  JSRuntime* rt = ctx->rt;
  TwLazy* lazy = tw_open(value);
  if (lazy != NULL && rt->tw.trial != NULL) {
    tw_fail_trial(rt);
  } else if (lazy != NULL) {
    const bool is_unseen = rt->tw.estimates && tw_is_in_builtin_code(rt);
    const JSValue result = tw_look_at(ctx, value, is_unseen ? TW_ESTIMATE : TW_FORCE);
    set_value(ctx, &lazy->value, result);
  }
  return tw_sample(value);
}

static JSValue tw_forced(JSContext* ctx, JSValue value) {
  if (!tw_is_lazy(value)) return value;
  const JSValue result = js_dup(tw_force(ctx, value));
  JS_FreeValue(ctx, value);
  return result;
}

// Estimates differ between timelines, so what is done with them must not count as work.
JSValue tw_call_on_estimates(JSContext* ctx, JSValueConst function) {
  if (ctx->rt->tw.lazy_count == 0 || ctx->rt->tw.estimates) return JS_Call(ctx, function, JS_UNDEFINED, 0, NULL);
  const int countdown = ctx->interrupt_counter;
  ctx->interrupt_counter = INT32_MAX;
  ctx->rt->tw.estimates = true;
  const JSValue result = JS_Call(ctx, function, JS_UNDEFINED, 0, NULL);
  ctx->rt->tw.estimates = false;
  ctx->interrupt_counter = countdown;
  return result;
}

/// Gives a new node its sample. It throws if the node would.
static JSValue tw_finish_lazy(JSContext* ctx, TwLazy* lazy) {
  const JSValue value = JS_MKPTR(JS_TAG_LAZY, lazy);
  JSValue samples[TW_MOST_OPERANDS];
  for (int index = 0; index < lazy->count; ++index) samples[index] = js_dup(tw_sample(lazy->operands[index]));
  const JSValue sample = tw_apply_node(ctx, lazy, samples);
  if (JS_IsException(sample)) {
    JS_FreeValue(ctx, value);
    return sample;
  }
  lazy->value = sample;
  return lazy->size > TW_MOST_LAZY_NODES ? tw_forced(ctx, value) : value;
}

JSValue tw_show_number(JSContext* ctx, JSValueConst number) {
  if (tw_is_open(number)) return tw_finish_lazy(ctx, tw_new_lazy(ctx, TW_SHOWN, 1, &number));
  const bool is_minus_zero = js_same_value(ctx, number, js_float64(-0.0));
  return is_minus_zero ? JS_NewString(ctx, "-0") : JS_ToString(ctx, number);
}

bool tw_may_include(JSContext* ctx, JSValueConst value, char character) {
  const TwLazy* lazy = tw_open(value);
  for (int index = 0; lazy != NULL && index < lazy->count; ++index) {
    if (tw_may_include(ctx, lazy->operands[index], character)) return true;
  }
  if (!JS_IsString(tw_sample(value)) || (lazy != NULL && lazy->kind == TW_OPERATION)) return false;
  const JSValue text = JS_ToString(ctx, tw_sample(value));
  const bool has_it = string_indexof_char(JS_VALUE_GET_STRING(text), character, 0) >= 0;
  JS_FreeValue(ctx, text);
  return has_it;
}

double tw_most_length(JSContext* ctx, JSValueConst value) {
  enum { longest_number = sizeof "-0.0000012345678901234567" - 1 };
  const TwLazy* lazy = tw_open(value);
  if (lazy == NULL) {
    const JSValue text = JS_ToString(ctx, tw_sample(value));
    const double length = JS_VALUE_GET_STRING(text)->len;
    JS_FreeValue(ctx, text);
    return length;
  }
  if (JS_IsNumber(lazy->value) || lazy->kind == TW_SHOWN) return longest_number;
  if (lazy->kind != TW_OPERATION || !JS_IsString(lazy->value)) return INFINITY;
  return tw_most_length(ctx, lazy->operands[0]) + tw_most_length(ctx, lazy->operands[1]);
}

void tw_visit_pieces(JSContext* ctx, JSValueConst value, void (*visit)(void* opaque, JSValueConst piece),
                     void* opaque) {
  const TwLazy* lazy = tw_open(value);
  if (lazy != NULL && lazy->kind == TW_OPERATION && JS_IsString(lazy->value)) {
    tw_visit_pieces(ctx, lazy->operands[0], visit, opaque);
    tw_visit_pieces(ctx, lazy->operands[1], visit, opaque);
  } else {
    visit(opaque, lazy != NULL && tw_may_include(ctx, value, '\n') ? tw_force(ctx, value) : value);
  }
}
