// The code of a `for await` loop around its body.
// https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
//
// While the body runs, the stack holds the iterator, its `next` and a catch offset, as in a `for of`. Here the offset
// leads to a real handler, since closing the iterator must be awaited.

/// iterator next offset -> iterator next result, with the offset put back if `keeps_offset`. Goes to `done` at the end.
static void tw_emit_next_result(JSParseState* s, bool keeps_offset, int done) {
  if (keeps_offset) emit_op(s, OP_dup3);
  emit_op(s, OP_drop);
  if (!keeps_offset) emit_op(s, OP_dup2);
  emit_op(s, OP_call_method);
  emit_u16(s, 0);
  emit_op(s, OP_await);
  emit_op(s, OP_check_object);
  emit_op(s, OP_get_field2);
  emit_atom(s, JS_ATOM_done);
  emit_goto(s, OP_if_true, done);
  emit_op(s, OP_get_field);
  emit_atom(s, JS_ATOM_value);
}

/// iterator next error -> Closes the iterator, ignores whatever comes of that, and throws the error again.
static void tw_emit_close_on_error(JSParseState* s) {
  emit_op(s, OP_nip);
  emit_op(s, OP_swap);
  const int rethrow = emit_goto(s, OP_catch, -1);
  emit_op(s, OP_dup2);
  emit_op(s, OP_drop);
  emit_op(s, OP_get_field2);
  emit_atom(s, JS_ATOM_return);
  emit_op(s, OP_dup);
  emit_op(s, OP_is_undefined_or_null);
  const int no_method = emit_goto(s, OP_if_true, -1);
  emit_op(s, OP_call_method);
  emit_u16(s, 0);
  emit_op(s, OP_await);
  emit_op(s, OP_undefined);
  emit_label(s, no_method);
  emit_op(s, OP_nip_catch);
  emit_label(s, rethrow);
  emit_op(s, OP_drop);
  emit_op(s, OP_drop);
  emit_op(s, OP_throw);
}

/// iterator next offset -> Enters the loop, and gives the label at which each step starts.
static int tw_emit_for_await_start(JSParseState* s) {
  const int step = new_label(s);
  emit_op(s, OP_drop);
  emit_op(s, OP_undefined);
  emit_goto(s, OP_goto, step);
  return step;
}

/// All that follows the body. `assign` is the label of the code that takes a value and then runs the body.
static int tw_emit_for_await_end(JSParseState* s, const BlockEnv* loop, int step, int assign, int line, int column) {
  const int value = add_var(s->ctx, s->cur_func, JS_ATOM__ret_);
  if (value < 0) return -1;
  const int done = new_label(s);
  const int end = new_label(s);

  // Node 10 took `continue` for leaving the loop: it closed the iterator even if the next step was the last, or failed.
  const bool continue_leaves = tw_is_before_node(s->ctx, 12);
  if (!continue_leaves) emit_label(s, loop->label_cont);
  emit_op(s, OP_drop);
  emit_op(s, OP_undefined);
  emit_label(s, step);
  emit_source_loc_at(s, line, column);
  tw_emit_next_result(s, false, done);
  emit_op(s, OP_put_loc);
  emit_u16(s, value);
  const int failed = emit_goto(s, OP_catch, -1);
  emit_op(s, OP_get_loc);
  emit_u16(s, value);
  emit_op(s, OP_undefined);
  emit_op(s, OP_put_loc);
  emit_u16(s, value);
  emit_goto(s, OP_goto, assign);

  emit_label(s, failed);
  tw_emit_close_on_error(s);

  emit_label(s, done);
  for (int slot = 0; slot < 3; slot++) emit_op(s, OP_drop);
  emit_goto(s, OP_goto, end);

  if (continue_leaves) {
    const int done_after_continue = new_label(s);
    emit_label(s, loop->label_cont);
    tw_emit_next_result(s, true, done_after_continue);
    emit_goto(s, OP_goto, assign);
    emit_label(s, done_after_continue);
    emit_op(s, OP_drop);
  }
  emit_label(s, loop->label_break);
  emit_source_loc_at(s, line, column);
  emit_iterator_close(s, true, false);
  emit_label(s, end);
  return 0;
}
