// Reads compiled code, which is the syntax tree with its names resolved.

static const uint8_t* tw_next_instruction(const uint8_t* pc) { return pc + short_opcode_info(*pc).size; }

/// Null unless the instruction is a plain or a conditional jump, at which the engine polls.
static const uint8_t* tw_jump_target(const uint8_t* pc) {
  switch (*pc) {
    case OP_goto8:
    case OP_if_true8:
    case OP_if_false8: return pc + 1 + get_i8(pc + 1);
    case OP_goto16: return pc + 1 + get_i16(pc + 1);
    case OP_goto:
    case OP_if_true:
    case OP_if_false: return pc + 1 + get_i32(pc + 1);
    default: return NULL;
  }
}

static bool tw_is_goto(int opcode) { return opcode == OP_goto8 || opcode == OP_goto16 || opcode == OP_goto; }

static bool tw_is_return(int opcode) {
  return opcode == OP_return || opcode == OP_return_undef || opcode == OP_tail_call || opcode == OP_tail_call_method;
}

static bool tw_is_plain_call(int opcode) {
  return opcode == OP_call || opcode == OP_tail_call || (opcode >= OP_call0 && opcode <= OP_call3);
}

typedef enum TwStorage { TW_NOWHERE, TW_LOCAL, TW_ARGUMENT, TW_CAPTURED, TW_GLOBAL } TwStorage;

/// The variable that an instruction reads or writes.
typedef struct TwAccess {
  TwStorage storage;
  uint32_t index;  ///< An atom, for a global.
  bool writes;
} TwAccess;

static TwAccess tw_access_of(const uint8_t* pc) {
  const int opcode = *pc;
  // All that write take a value off the stack, but for these.
  const bool writes = short_opcode_info(opcode).n_pop != 0 || opcode == OP_inc_loc || opcode == OP_dec_loc ||
                      opcode == OP_set_loc_uninitialized;
  switch (opcode) {
    case OP_get_var:
    case OP_get_var_undef:
    case OP_put_var: return (TwAccess){TW_GLOBAL, get_u32(pc + 1), writes};
    case OP_close_loc:
    case OP_using_dispose:
    case OP_using_dispose_async: return (TwAccess){TW_NOWHERE};
    default: break;
  }
  switch (short_opcode_info(opcode).fmt) {
    case OP_FMT_loc: return (TwAccess){TW_LOCAL, get_u16(pc + 1), writes};
    case OP_FMT_loc8: return (TwAccess){TW_LOCAL, pc[1], writes};
    case OP_FMT_none_loc: return (TwAccess){TW_LOCAL, writes ? (opcode - OP_get_loc0) % 4 : 0, writes};
    case OP_FMT_arg: return (TwAccess){TW_ARGUMENT, get_u16(pc + 1), writes};
    case OP_FMT_none_arg: return (TwAccess){TW_ARGUMENT, (opcode - OP_get_arg0) % 4, writes};
    case OP_FMT_var_ref: return (TwAccess){TW_CAPTURED, get_u16(pc + 1), writes};
    case OP_FMT_none_var_ref: return (TwAccess){TW_CAPTURED, (opcode - OP_get_var_ref0) % 4, writes};
    default: return (TwAccess){TW_NOWHERE};
  }
}

/// Where a function has a captured or global variable. Null for a global that is no plain property.
static JSValue* tw_outer_variable(JSContext* ctx, JSValueConst function, TwAccess access) {
  if (access.storage == TW_CAPTURED) return tw_variable(JS_VALUE_GET_OBJ(function)->u.func.var_refs[access.index]);
  JSProperty* property = NULL;
  const JSShapeProperty* key = find_own_property(&property, JS_VALUE_GET_OBJ(ctx->global_var_obj), access.index);
  if (key == NULL) key = find_own_property(&property, JS_VALUE_GET_OBJ(ctx->global_obj), access.index);
  return key != NULL && (key->flags & JS_PROP_TMASK) == JS_PROP_NORMAL ? &property->u.value : NULL;
}

/// Whether an instruction only pushes a number or a constant such as `true`, moves operands or computes on them.
static bool tw_only_computes(const JSFunctionBytecode* code, const uint8_t* pc) {
  const int opcode = *pc;
  if (opcode == OP_push_const8) return JS_IsNumber(code->cpool[pc[1]]);
  if (opcode == OP_push_const) return JS_IsNumber(code->cpool[get_u32(pc + 1)]);
  // These ranges follow quickjs-opcode.h.
  static_assert(OP_rot5l - OP_drop == 18 && OP_post_inc - OP_neg == 5 && OP_gte - OP_mul == 15 &&
                    OP_is_undefined_or_null - OP_eq == 4 && OP_push_i16 - OP_push_minus1 == 10,
                "an opcode has come or gone");
  return (opcode >= OP_drop && opcode <= OP_rot5l) || (opcode >= OP_neg && opcode <= OP_post_inc) ||
         (opcode >= OP_mul && opcode <= OP_gte) || (opcode >= OP_eq && opcode <= OP_is_undefined_or_null) ||
         (opcode >= OP_push_minus1 && opcode <= OP_push_i16) || opcode == OP_push_i32 || opcode == OP_undefined ||
         opcode == OP_null || opcode == OP_push_true || opcode == OP_push_false || opcode == OP_not ||
         opcode == OP_lnot || opcode == OP_is_undefined || opcode == OP_is_null || opcode == OP_nop;
}

/// The instructions from a loop's head to its last jump back.
typedef struct TwLoop {
  const uint8_t* head;
  const uint8_t* last;
} TwLoop;

/// The innermost loop that has the bytes from `first` to `last`. Its head is null if there is none.
static TwLoop tw_loop_around(const JSFunctionBytecode* code, const uint8_t* first, const uint8_t* last) {
  TwLoop loop = {NULL, NULL};
  const uint8_t* end = code->byte_code_buf + code->byte_code_len;
  for (const uint8_t* pc = code->byte_code_buf; pc < end; pc = tw_next_instruction(pc)) {
    const uint8_t* head = tw_jump_target(pc);
    if (head == NULL || head > first || tw_next_instruction(pc) <= last) continue;
    if (loop.head == NULL || head >= loop.head) loop = (TwLoop){head, pc};
  }
  return loop;
}

static bool tw_leaves(TwLoop loop, const uint8_t* pc) {
  const uint8_t* target = tw_jump_target(pc);
  if (target != NULL) return target < loop.head || target > loop.last || (pc == loop.last && !tw_is_goto(*pc));
  return tw_is_return(*pc) || *pc == OP_return_async || *pc == OP_throw || *pc == OP_await || *pc == OP_yield;
}

/// Whether the value that is on the stack at `pc` is all that decides whether a loop goes on.
static bool tw_alone_ends(TwLoop loop, const uint8_t* pc) {
  int exits = 0;
  for (const uint8_t* at = loop.head; at <= loop.last; at = tw_next_instruction(at)) exits += tw_leaves(loop, at);
  if (*pc == OP_lnot) ++pc;
  if (exits != 1 || tw_jump_target(pc) == NULL) return false;
  if (tw_leaves(loop, pc)) return true;
  do {
    pc = tw_next_instruction(pc);
  } while (pc < loop.last && tw_jump_target(pc) == NULL && !tw_leaves(loop, pc));
  return pc <= loop.last && tw_leaves(loop, pc) && (tw_is_goto(*pc) || tw_jump_target(pc) == NULL);
}

bool tw_find_loop(JSContext* ctx, TwFrame* frame, int last_offset) {
  JSFunctionBytecode* code = JS_GetFunctionBytecode(frame->function);
  if (code == NULL) return false;
  const TwLoop loop = tw_loop_around(code, code->byte_code_buf + frame->offset, code->byte_code_buf + last_offset);
  if (loop.head != NULL) frame->line = find_line_num(ctx, code, loop.last - code->byte_code_buf, &frame->column);
  return loop.head != NULL;
}

bool tw_may_read_argument(JSValueConst function, int index) {
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
  if (code == NULL || (index < code->arg_count && code->vardefs[index].is_captured)) return true;
  const uint8_t* end = code->byte_code_buf + code->byte_code_len;
  for (const uint8_t* pc = code->byte_code_buf; pc < end; pc = tw_next_instruction(pc)) {
    const TwAccess access = tw_access_of(pc);
    if (access.storage == TW_ARGUMENT && access.index == (uint32_t)index) return true;
    if (*pc == OP_rest || *pc == OP_eval || *pc == OP_apply_eval) return true;
    if (*pc == OP_special_object && pc[1] <= OP_SPECIAL_OBJECT_MAPPED_ARGUMENTS) return true;
  }
  return false;
}
