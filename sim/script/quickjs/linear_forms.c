// A lazy number as a sum of terms, each a constant times an atom: a leaf, or a node that is not linear.

enum { TW_MOST_TERMS = 8 };

/// It leaves out the constant term.
typedef struct TwForm {
  int count;
  TwLazy* atoms[TW_MOST_TERMS];
  double factors[TW_MOST_TERMS];
  bool is_lost;
} TwForm;

/// Terms that cancel leave no more than this, through the error of floating point.
static const double tw_rounding_error = 1e-9;

static void tw_add_atom(TwForm* form, TwLazy* atom, double factor) {
  int index = 0;
  while (index < form->count && form->atoms[index] != atom) ++index;
  form->is_lost |= index == TW_MOST_TERMS || !isfinite(factor);
  if (form->is_lost) return;
  if (index == form->count) form->atoms[form->count++] = atom;
  form->factors[index] += factor;
  if (fabs(form->factors[index]) > tw_rounding_error * fabs(factor)) return;
  form->atoms[index] = form->atoms[--form->count];
  form->factors[index] = form->factors[form->count];
  form->factors[form->count] = 0;
}

/// Whether a node turns a number into a BigInt, or either into a number.
static bool tw_only_converts(const TwLazy* lazy) {
  return lazy->kind == TW_CALL && lazy->count == 3 && JS_GetClassID(lazy->operands[0]) == JS_CLASS_C_FUNCTION &&
         TW_IS_ONE_OF(JS_VALUE_GET_OBJ(lazy->operands[0]), js_number_constructor, js_bigint_constructor);
}

static void tw_add_terms(JSContext* ctx, TwForm* form, JSValueConst value, double factor) {
  TwLazy* lazy = tw_open(value);
  form->is_lost |= !tw_is_numeric(value);
  if (lazy == NULL || form->is_lost) return;
  if (tw_only_converts(lazy)) return tw_add_terms(ctx, form, lazy->operands[2], factor);
  if (lazy->kind != TW_OPERATION) return tw_add_atom(form, lazy, factor);
  const JSValueConst left = lazy->operands[0];
  const JSValueConst right = lazy->operands[lazy->count - 1];
  const JSValueConst constant = tw_known(tw_is_open(right) ? left : right);
  const bool has_constant = !tw_is_lazy(constant) && tw_is_numeric(constant);
  if (lazy->opcode == OP_plus || lazy->opcode == OP_inc || lazy->opcode == OP_dec || lazy->opcode == OP_neg) {
    tw_add_terms(ctx, form, left, lazy->opcode == OP_neg ? -factor : factor);
  } else if (lazy->opcode == OP_add || lazy->opcode == OP_sub) {
    tw_add_terms(ctx, form, left, factor);
    tw_add_terms(ctx, form, right, lazy->opcode == OP_sub ? -factor : factor);
  } else if (lazy->opcode == OP_mul && has_constant) {
    tw_add_terms(ctx, form, tw_is_open(right) ? right : left, factor * tw_double_of(ctx, constant));
  } else if (lazy->opcode == OP_div && has_constant && !tw_is_open(right) && JS_IsNumber(lazy->value)) {
    tw_add_terms(ctx, form, left, factor / tw_double_of(ctx, constant));
  } else {
    tw_add_atom(form, lazy, factor);
  }
}

static TwForm tw_form_of(JSContext* ctx, JSValueConst value, double factor) {
  TwForm form = {0};
  tw_add_terms(ctx, &form, value, factor);
  return form;
}

/// Of the first of two values less the second.
static TwForm tw_form_of_difference(JSContext* ctx, const JSValueConst* pair) {
  TwForm form = tw_form_of(ctx, pair[0], 1);
  tw_add_terms(ctx, &form, pair[1], -1);
  return form;
}

/// Of a number or a BigInt.
static double tw_evaluate_number(JSContext* ctx, JSValueConst value, const TwValuation* valuation) {
  const JSValue result = tw_evaluate(ctx, value, valuation);
  const double number = tw_double_of(ctx, result);
  JS_FreeValue(ctx, result);
  return number;
}

typedef struct TwLeaves {
  int count;  ///< It goes on counting past the room in `items`.
  TwLazy* items[TW_MOST_TERMS];
} TwLeaves;

static bool tw_has_leaf(const TwLeaves* leaves, const TwLazy* leaf) {
  for (int index = 0; index < min_int(leaves->count, countof(leaves->items)); ++index) {
    if (leaves->items[index] == leaf) return true;
  }
  return false;
}

/// Adds those of a tree that have not been forced.
static void tw_add_leaves(TwLeaves* leaves, JSValueConst value) {
  TwLazy* lazy = tw_open(value);
  if (lazy == NULL) return;
  for (int index = 0; index < lazy->count; ++index) tw_add_leaves(leaves, lazy->operands[index]);
  if (lazy->kind != TW_LEAF || tw_has_leaf(leaves, lazy)) return;
  if (leaves->count < (int)countof(leaves->items)) leaves->items[leaves->count] = lazy;
  ++leaves->count;
}
