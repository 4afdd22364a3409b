// The call stack, and the places of code.

/// V8 has room for 12,500 frames of the smallest function. The size of ours depends on the compiler and the processor,
/// so they are counted, and a recursion ends at the same call in every build.
enum { TW_MOST_CALL_DEPTH = 12000 };

static JSValue JS_CallInternal(JSContext* ctx, JSValueConst function, JSValueConst self, JSValueConst new_target,
                               int argc, JSValueConst* argv, int flags) {
  JSRuntime* rt = ctx->rt;
  if (unlikely(rt->tw.call_depth >= TW_MOST_CALL_DEPTH) && !rt->in_build_stack_trace) return JS_ThrowStackOverflow(ctx);
  ++rt->tw.call_depth;
  const JSValue result = tw_call_uncounted(ctx, function, self, new_target, argc, argv, flags);
  --rt->tw.call_depth;
  return result;
}

/// Null for a native function.
static JSFunctionBytecode* tw_code_of(const JSStackFrame* sf) { return JS_GetFunctionBytecode(sf->cur_func); }

/// The innermost from `sf` on that is no native function's, or null.
static const JSStackFrame* tw_script_frame(const JSStackFrame* sf) {
  while (sf != NULL && tw_code_of(sf) == NULL) sf = sf->prev_frame;
  return sf;
}

TwFrame tw_function_frame(JSValueConst function) {
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
  if (code == NULL) return (TwFrame){.function = function, .self = JS_UNDEFINED};
  return (TwFrame){function, JS_UNDEFINED, code->filename, code->line_num, code->col_num};
}

TwFunctionKind tw_function_kind(JSValueConst function) {
  const JSFunctionBytecode* code = JS_GetFunctionBytecode(function);
  if (code == NULL) return TW_NATIVE_FUNCTION;
  return code->is_strict_mode ? TW_STRICT_FUNCTION : TW_SLOPPY_FUNCTION;
}

static TwFrame tw_frame_of(JSContext* ctx, const JSStackFrame* sf) {
  TwFrame frame = tw_function_frame(sf->cur_func);
  frame.self = *sf->tw_this;
  frame.constructs = sf->is_constructor;
  if (sf->arg_count > 0) frame.arguments = sf->arg_buf;
  JSFunctionBytecode* code = tw_code_of(sf);
  if (frame.file != JS_ATOM_NULL && sf->cur_pc != NULL && sf->cur_pc > code->byte_code_buf) {
    frame.offset = sf->cur_pc - code->byte_code_buf - 1;
    frame.line = find_line_num(ctx, code, frame.offset, &frame.column);
  }
  return frame;
}

void tw_visit_frames(JSContext* ctx, bool (*visit)(void* opaque, const TwFrame* frame), void* opaque) {
  for (const JSStackFrame* sf = ctx->rt->current_stack_frame; sf != NULL; sf = sf->prev_frame) {
    const TwFrame frame = tw_frame_of(ctx, sf);
    if (!visit(opaque, &frame)) return;
  }
}

JSValueConst tw_first_argument(JSContext* ctx) {
  const JSStackFrame* sf = ctx->rt->current_stack_frame;
  const bool has_one = sf != NULL && JS_GetClassID(sf->cur_func) == JS_CLASS_C_FUNCTION && sf->arg_count > 0;
  return has_one ? sf->arg_buf[0] : JS_UNDEFINED;
}

/// How many frames there are up to and with the innermost of `function`, or 0 if it has none.
static int tw_frames_through(const JSRuntime* rt, JSValueConst function) {
  int count = 1;
  for (const JSStackFrame* sf = rt->current_stack_frame; sf != NULL; sf = sf->prev_frame, ++count) {
    if (JS_VALUE_GET_PTR(sf->cur_func) == JS_VALUE_GET_PTR(function)) return count;
  }
  return 0;
}

/// `below` is the second argument of `Error.captureStackTrace`, or the class of a new error.
static void tw_capture_stack(JSContext* ctx, JSValueConst target, JSValueConst below, const char* file, int line,
                             int column, int flags) {
  JSRuntime* rt = ctx->rt;
  if (rt->tw.trial != NULL) return;
  const bool by_program = (flags & JS_BACKTRACE_FLAG_SKIP_FIRST_LEVEL) != 0;
  TwCapture capture = {target, file, line, column, by_program ? 1 : 0, !by_program};
  if (JS_IsFunction(ctx, below)) {
    const int through = tw_frames_through(rt, below);
    if (through != 0) capture.skipped = through;
    if (through == 0 && (flags & JS_BACKTRACE_FLAG_FILTER_FUNC) != 0) capture.skipped = INT32_MAX;
  }
  tw_work(ctx, tw_stack_captured, 1);
  if (can_store_error_stack(target)) JS_VALUE_GET_OBJ(target)->u.object_data = JS_TRUE;  // It needs no other.
  // The error may be on its way out already, and the host may throw and catch others.
  const JSValue in_flight = JS_GetException(ctx);
  rt->in_build_stack_trace = true;
  if (JS_IsObject(target)) rt->tw.host->capture_stack(ctx, &capture);
  rt->in_build_stack_trace = false;
  JS_Throw(ctx, in_flight);
}

/// In characters, from 1. It counts from its last answer, since a minified file is one long line.
static int tw_column(TwPlaces* places, const uint8_t* line_start, const uint8_t* position) {
  if (line_start == NULL || position < line_start) return 1;
  if (places->line_start != line_start) *places = (TwPlaces){places->last, line_start, line_start, 1};
  for (; places->position < position; ++places->position) places->column += (*places->position & 0xC0) != 0x80;
  while (places->position > position) places->column -= (*--places->position & 0xC0) != 0x80;
  return places->column;
}
