// A trial runs one turn of a loop and takes it back, to prove what every later turn would do.
//
// The interpreter runs it as any code, but stops at every poll. What lies between two polls is straight, so it is read
// before it runs. It may compute, call and assign to variables, whose old values are kept; anything else fails the
// trial. A trial ends by unwinding to its frame, with no exception, where the old values are put back.

enum { TW_MOST_TRIAL_POLLS = 64, TW_MOST_SLOTS = 16, TW_MOST_KEPT_OPERANDS = 32, TW_MOST_TESTS = 4 };

typedef enum TwTrialKind {
  TW_TRY_WAIT,   ///< From a comparison of readings back to that comparison.
  TW_TRY_TURN,   ///< From a branch back to that branch, to learn what the turn assigns.
  TW_TRY_COUNT,  ///< The same turn, with a symbol in each of those variables.
} TwTrialKind;

typedef struct TwSlot {
  JSValue* place;
  JSValue before;
  JSValue symbol;    ///< In a count, if `before` is a number.
  JSValue after;     ///< Once the turn is over.
  bool is_declared;  ///< By the turn, which so takes nothing from it.
} TwSlot;

struct TwTrial {
  TwTrialKind kind;
  JSStackFrame* frame;
  uint8_t* pc;  ///< Where it starts and ends.
  bool has_failed;
  bool is_over;
  int countdown;  ///< The meter's, which stands still meanwhile.
  double polls;
  double calls;
  double turn_calls;
  double turn_polls;     ///< Those of the plain turn, in a count.
  uint64_t locals_read;  ///< A bit for each index, modulo 64.
  int slot_count;
  TwSlot slots[TW_MOST_SLOTS];
  int operand_count;
  JSValue operands[TW_MOST_KEPT_OPERANDS];
  int test_count;
  JSValue tests[TW_MOST_TESTS][2];  ///< The pairs that the turn compared, if a symbol or a new reading was in them.
};

static JSValue* tw_operands_of(const JSStackFrame* sf) { return sf->var_buf + tw_code_of(sf)->var_count; }

static void tw_fail_trial(JSRuntime* rt) { rt->tw.trial->has_failed = true; }

/// To skip turns that take readings would change the later ones.
static void tw_note_trial_reading(JSRuntime* rt) { rt->tw.trial->has_failed |= rt->tw.trial->kind != TW_TRY_WAIT; }

/// For two values that are not open. Either may be that of a variable before its declaration.
static bool tw_is_unchanged(JSContext* ctx, JSValueConst before, JSValueConst after) {
  return (JS_IsUninitialized(before) && JS_IsUninitialized(after)) || js_same_value(ctx, before, after);
}

static bool tw_keep_slot(TwTrial* trial, JSValue* place) {
  for (int index = 0; index < trial->slot_count; ++index) {
    if (trial->slots[index].place == place) return true;
  }
  if (place == NULL || trial->slot_count == TW_MOST_SLOTS) return false;
  trial->slots[trial->slot_count++] = (TwSlot){place, js_dup(*place), JS_UNDEFINED, JS_UNDEFINED};
  return true;
}

static bool tw_keep_test(TwTrial* trial, JSValueConst left, JSValueConst right) {
  if (trial->test_count == TW_MOST_TESTS) return false;
  trial->tests[trial->test_count][0] = js_dup(left);
  trial->tests[trial->test_count++][1] = js_dup(right);
  return true;
}

/// Whether an instruction reads, or makes something new. A getter that it runs is a call, and so is read in its turn.
static bool tw_only_reads(int opcode) {
  static const uint8_t opcodes[] = {
      OP_push_const,    OP_push_const8, OP_push_atom_value, OP_push_empty_string,   OP_push_bigint_i32,
      OP_push_this,     OP_get_field,   OP_get_field2,      OP_get_private_field,   OP_get_array_el,
      OP_get_array_el2, OP_get_length,  OP_typeof,          OP_typeof_is_undefined, OP_typeof_is_function,
      OP_to_object,     OP_array_from,  OP_call_method,     OP_tail_call_method,    OP_call_constructor};
  return memchr(opcodes, opcode, sizeof opcodes) != NULL;
}

/// Reads the code up to the next branch or return. `sf` is the trial's frame if the code is to run there, or else null.
static bool tw_admit_code(JSContext* ctx, JSValueConst function, JSStackFrame* sf, const uint8_t* pc) {
  TwTrial* trial = ctx->rt->tw.trial;
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
  for (bool takes_apart = false; tw_jump_target(pc) == NULL; pc = tw_next_instruction(pc)) {
    if (tw_is_return(*pc)) return sf == NULL;
    const TwAccess access = tw_access_of(pc);
    bool is_admitted = true;
    if (access.writes && access.storage >= TW_CAPTURED) {
      is_admitted = tw_keep_slot(trial, tw_outer_variable(ctx, function, access));
    } else if (access.writes && sf != NULL) {
      const int known = trial->slot_count;
      is_admitted = tw_keep_slot(trial, &(access.storage == TW_LOCAL ? sf->var_buf : sf->arg_buf)[access.index]);
      const bool declares = *pc == OP_set_loc_uninitialized && (trial->locals_read >> access.index % 64 & 1) == 0;
      if (trial->slot_count > known)
        trial->slots[known].is_declared = declares && !code->vardefs[code->arg_count + access.index].is_captured;
    } else if (access.storage == TW_LOCAL && sf != NULL) {
      trial->locals_read |= UINT64_C(1) << access.index % 64;
    } else if (*pc == OP_for_of_start) {
      takes_apart = true;
    } else if (*pc == OP_for_of_next || *pc == OP_iterator_close) {
      is_admitted = takes_apart;
    } else if (access.storage == TW_NOWHERE) {
      is_admitted = tw_only_computes(code, pc) || tw_only_reads(*pc) || tw_is_plain_call(*pc);
    }
    if (!is_admitted) return false;
  }
  return true;
}

static bool tw_admit_call(JSContext* ctx, JSValueConst callee) {
  const JSObject* function = JS_VALUE_GET_OBJ(callee);
  const bool is_native = JS_GetClassID(callee) == JS_CLASS_C_FUNCTION;
  if (is_native && TW_IS_ONE_OF(function, js_create_array_iterator)) return true;
  // Any other iterator may be older than the trial, and to take it apart would be an effect.
  const JSStackFrame* caller = ctx->rt->current_stack_frame;
  if (tw_code_of(caller) != NULL && caller->cur_pc != NULL && caller->cur_pc[-1] == OP_for_of_start) return false;
  switch (JS_GetClassID(callee)) {
    case JS_CLASS_BYTECODE_FUNCTION:
      return tw_admit_code(ctx, callee, NULL, function->u.func.function_bytecode->byte_code_buf);
    case JS_CLASS_BOUND_FUNCTION: return true;
    case JS_CLASS_C_CLOSURE: return function->u.c_closure_record->func == tw_call_reader;
    case JS_CLASS_C_FUNCTION: return tw_has_no_effect(function);
    default: return false;
  }
}

/// Starts a trial that will go back to `pc`. False if it cannot.
static bool tw_start_trial(JSContext* ctx, TwTrialKind kind, JSStackFrame* sf, uint8_t* pc, const JSValue* sp) {
  const JSValue* operands = tw_operands_of(sf);
  if (sp - operands > TW_MOST_KEPT_OPERANDS || !tw_is_metered(ctx) || !ctx->rt->tw.takes_shortcuts) return false;
  TwTrial* trial = ctx->rt->tw.trial = js_mallocz(ctx, sizeof *trial);
  trial->kind = kind;
  trial->frame = sf;
  trial->pc = pc;
  trial->countdown = ctx->interrupt_counter;
  ctx->interrupt_counter = 0;
  for (; operands + trial->operand_count < sp; ++trial->operand_count) {
    trial->operands[trial->operand_count] = js_dup(operands[trial->operand_count]);
  }
  return true;
}

/// Counts a poll of the trial. False if it may not go on.
static bool tw_count_trial_poll(JSContext* ctx) {
  TwTrial* trial = ctx->rt->tw.trial;
  ctx->interrupt_counter = 0;
  return ++trial->polls <= TW_MOST_TRIAL_POLLS && !trial->has_failed;
}

/// Ends the turn, of which the last `changing` operands may differ from those at its start.
static int tw_end_turn(JSContext* ctx, const JSValue* sp, int changing) {
  TwTrial* trial = ctx->rt->tw.trial;
  const JSValue* operands = tw_operands_of(trial->frame);
  trial->is_over = !trial->has_failed && sp - operands == trial->operand_count;
  for (int index = 0; index < trial->operand_count - changing && trial->is_over; ++index) {
    trial->is_over = operands[index].tag == trial->operands[index].tag &&
                     operands[index].u.uint64 == trial->operands[index].u.uint64;
  }
  for (int index = 0; index < trial->slot_count; ++index) {
    set_value(ctx, &trial->slots[index].after, js_dup(*trial->slots[index].place));
  }
  return -1;
}

/// Puts back the variables and the operands. Gives the new top of those.
static JSValue* tw_take_back(JSContext* ctx, JSValue* sp) {
  const TwTrial* trial = ctx->rt->tw.trial;
  JS_FreeValue(ctx, JS_GetException(ctx));
  for (int index = 0; index < trial->slot_count; ++index) {
    set_value(ctx, trial->slots[index].place, js_dup(trial->slots[index].before));
  }
  while (sp > tw_operands_of(trial->frame)) JS_FreeValue(ctx, *--sp);
  for (int index = 0; index < trial->operand_count; ++index) *sp++ = js_dup(trial->operands[index]);
  return sp;
}

static void tw_free_trial(JSContext* ctx, TwTrial* trial) {
  for (int index = 0; index < trial->slot_count; ++index) {
    JS_FreeValue(ctx, trial->slots[index].before);
    JS_FreeValue(ctx, trial->slots[index].symbol);
    JS_FreeValue(ctx, trial->slots[index].after);
  }
  for (int index = 0; index < trial->operand_count; ++index) JS_FreeValue(ctx, trial->operands[index]);
  for (int index = 0; index < 2 * trial->test_count; ++index) JS_FreeValue(ctx, trial->tests[index / 2][index % 2]);
  js_free(ctx, trial);
}

/// Whether a variable is the one in which a script keeps the value of its last statement.
static bool tw_is_completion_value(const TwTrial* trial, const TwSlot* slot) {
  const JSFunctionBytecode* code = tw_code_of(trial->frame);
  for (int index = 0; index < code->var_count; ++index) {
    if (slot->place == &trial->frame->var_buf[index]) {
      return code->vardefs[code->arg_count + index].var_name == JS_ATOM__ret_;
    }
  }
  return false;
}
