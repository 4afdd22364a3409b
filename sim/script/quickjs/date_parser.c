// `Date.parse` as V8 has it: the standard's format, then loose rules for whatever text that leaves. Local time is UTC.

enum { TW_DATE_END = 0, TW_DATE_NUMBER = 256, TW_DATE_MONTH, TW_DATE_HALF_DAY, TW_DATE_ZONE, TW_DATE_T, TW_DATE_WORD };
enum { TW_DATE_UNSET = INT32_MAX, TW_DATE_MOST_DIGITS = 9 };

typedef struct TwDateToken {
  int kind;  ///< One of the above, a punctuation mark, ' ' for space, or '?'.
  int value;
  int length;
} TwDateToken;

typedef struct TwDateParser {
  JSString* text;
  uint32_t position;
  TwDateToken next;
  int day[3];  ///< The numbers of the date, as they came.
  int day_count;
  int time[4];
  int time_count;
  int named_month;
  int half_day;  ///< 0 for "am" and 12 for "pm".
  int zone_sign;
  int zone_hour;
  int zone_minute;
  bool is_standard;
} TwDateParser;

static int tw_date_char(const TwDateParser* p) {
  return p->position < p->text->len ? string_get(p->text, p->position) : 0;
}

static bool tw_is_date_space(int c) { return c != 0x2028 && c != 0x2029 && lre_is_space(c); }

static TwDateToken tw_date_word(TwDateParser* p) {
  static const char months[] = "janfebmaraprmayjunjulaugsepoctnovdec";
  static const struct {
    char name[4];
    int kind;
    int value;
  } words[] = {{"am", TW_DATE_HALF_DAY, 0}, {"pm", TW_DATE_HALF_DAY, 12}, {"t", TW_DATE_T, 0},
               {"z", TW_DATE_ZONE, 0},      {"ut", TW_DATE_ZONE, 0},      {"utc", TW_DATE_ZONE, 0},
               {"gmt", TW_DATE_ZONE, 0},    {"edt", TW_DATE_ZONE, -4},    {"est", TW_DATE_ZONE, -5},
               {"cdt", TW_DATE_ZONE, -5},   {"cst", TW_DATE_ZONE, -6},    {"mdt", TW_DATE_ZONE, -6},
               {"mst", TW_DATE_ZONE, -7},   {"pdt", TW_DATE_ZONE, -7},    {"pst", TW_DATE_ZONE, -8}};
  char prefix[4] = "";
  int length = 0;
  for (int c; (c = tw_date_char(p)) >= 'A' && !tw_is_date_space(c); p->position++, length++) {
    if (length < 3) prefix[length] = c < 128 ? c | 0x20 : '?';
  }
  for (int month = 0; month < 12; month++) {
    if (memcmp(prefix, months + 3 * month, 3) == 0) return (TwDateToken){TW_DATE_MONTH, month + 1, length};
  }
  for (size_t index = 0; index < countof(words) && length <= 3; index++) {
    if (strcmp(prefix, words[index].name) == 0) return (TwDateToken){words[index].kind, words[index].value, length};
  }
  return (TwDateToken){TW_DATE_WORD, 0, length};
}

static TwDateToken tw_date_scan(TwDateParser* p) {
  int c = tw_date_char(p);
  if (c == 0) return (TwDateToken){TW_DATE_END, 0, 0};
  if (is_digit(c)) {
    TwDateToken number = {TW_DATE_NUMBER, 0, 0};
    for (int digits = 0; is_digit(c = tw_date_char(p)); p->position++, number.length++) {
      if (digits > 0 || c != '0') digits++;
      if (digits <= TW_DATE_MOST_DIGITS) number.value = number.value * 10 + c - '0';
    }
    return number;
  }
  if (c >= 'A' && !tw_is_date_space(c)) return tw_date_word(p);
  p->position++;
  for (int depth = c == '(', inner; depth > 0 && (inner = tw_date_char(p)); p->position++) {
    depth += (inner == '(') - (inner == ')');
  }
  return (TwDateToken){tw_is_date_space(c) ? ' ' : strchr(":-+.)", c) ? c : '?', 0, 1};
}

static TwDateToken tw_date_take(TwDateParser* p) {
  const TwDateToken token = p->next;
  p->next = tw_date_scan(p);
  return token;
}

static bool tw_date_skip(TwDateParser* p, int kind) { return p->next.kind == kind && (tw_date_take(p), true); }

static int tw_date_sign(TwDateToken token) { return (token.kind == '+') - (token.kind == '-'); }

static bool tw_is_date_z(TwDateToken token) { return token.kind == TW_DATE_ZONE && token.length == 1; }

/// Takes a number of just so many digits, if it is within the bounds.
static bool tw_date_digits(TwDateParser* p, int length, int least, int most, int* value) {
  const TwDateToken token = p->next;
  if (token.kind != TW_DATE_NUMBER || token.length != length || token.value < least || token.value > most) return false;
  *value = tw_date_take(p).value;
  return true;
}

static bool tw_date_take_milliseconds(TwDateParser* p) {
  if (p->next.kind != TW_DATE_NUMBER) return false;
  TwDateToken fraction = tw_date_take(p);
  for (int length = fraction.length; length < 3; length++) fraction.value *= 10;
  for (int length = min_int(fraction.length, TW_DATE_MOST_DIGITS); length > 3; length--) fraction.value /= 10;
  if (p->time_count < 4) p->time[p->time_count] = fraction.value;
  p->time_count = 4;
  return true;
}

static void tw_date_set_zone(TwDateParser* p, int sign, int hour, int minute) {
  p->zone_sign = sign;
  p->zone_hour = hour;
  p->zone_minute = minute;
}

/// What follows the "T". After that nothing is loose.
static bool tw_date_standard_time(TwDateParser* p) {
  if (!tw_date_digits(p, 2, 0, 24, &p->time[0]) || !tw_date_skip(p, ':')) return false;
  if (!tw_date_digits(p, 2, 0, 59, &p->time[1])) return false;
  p->time_count = 3;
  if (tw_date_skip(p, ':')) {
    if (!tw_date_digits(p, 2, 0, 59, &p->time[2])) return false;
    if (tw_date_skip(p, '.') && ((p->time[0] == 24 && p->next.value > 0) || !tw_date_take_milliseconds(p)))
      return false;
  }
  if (tw_is_date_z(p->next)) {
    tw_date_take(p);
  } else if (tw_date_sign(p->next)) {
    const int sign = tw_date_sign(tw_date_take(p));
    int hour;
    int minute;
    if (tw_date_digits(p, 4, 0, 2359, &minute) && minute % 100 < 60) {
      tw_date_set_zone(p, sign, minute / 100, minute % 100);
    } else if (tw_date_digits(p, 2, 0, 23, &hour) && tw_date_skip(p, ':') && tw_date_digits(p, 2, 0, 59, &minute)) {
      tw_date_set_zone(p, sign, hour, minute);
    } else {
      return false;
    }
  }
  return p->next.kind == TW_DATE_END;
}

/// Reads as much as has the standard's format, and gives the first token that is left. False if the text is invalid.
static bool tw_date_standard(TwDateParser* p, TwDateToken* rest) {
  if (tw_date_sign(p->next)) {
    *rest = tw_date_take(p);
    if (!tw_date_digits(p, 6, 0, 999999, &p->day[0]) || (rest->kind == '-' && p->day[0] == 0)) return true;
    p->day[0] *= tw_date_sign(*rest);
  } else if (!tw_date_digits(p, 4, 0, 9999, &p->day[0])) {
    *rest = tw_date_take(p);
    return true;
  }
  bool fits = true;
  for (p->day_count = 1; fits && p->day_count < 3 && tw_date_skip(p, '-'); p->day_count += fits) {
    fits = tw_date_digits(p, 2, 1, p->day_count == 1 ? 12 : 31, &p->day[p->day_count]);
  }
  if (fits && tw_date_skip(p, TW_DATE_T) && !tw_date_standard_time(p)) return false;
  *rest = tw_date_take(p);
  p->is_standard = fits && rest->kind == TW_DATE_END;
  return true;
}

static bool tw_date_continues_time(const TwDateParser* p, int number) {
  return p->time_count > 0 && p->time_count < 4 && number < (p->time_count == 3 ? 1000 : 60);
}

static bool tw_date_loose_number(TwDateParser* p, int number) {
  if (tw_date_skip(p, ':')) {
    const bool is_doubled = tw_date_skip(p, ':');
    if (p->time_count > (is_doubled ? 0 : 3)) return false;
    p->time[p->time_count] = number;
    p->time_count += 1 + is_doubled;
    if (!is_doubled) tw_date_skip(p, '.');
  } else if (tw_date_skip(p, '.') && tw_date_continues_time(p, number)) {
    p->time[p->time_count++] = number;
    return tw_date_take_milliseconds(p);
  } else if (p->zone_hour != TW_DATE_UNSET && p->zone_minute == TW_DATE_UNSET && number < 60) {
    p->zone_minute = number;
  } else if (tw_date_continues_time(p, number)) {
    p->time[p->time_count] = number;
    p->time_count = 4;
    return p->next.kind == TW_DATE_END || p->next.kind == ' ' || tw_is_date_z(p->next) || tw_date_sign(p->next);
  } else {
    if (p->day_count == 3) return false;
    p->day[p->day_count++] = number;
    tw_date_skip(p, '-');
  }
  return true;
}

static bool tw_date_loose_offset(TwDateParser* p, int sign) {
  const TwDateToken number = p->next.kind == TW_DATE_NUMBER ? tw_date_take(p) : (TwDateToken){TW_DATE_NUMBER, 0, 0};
  if (p->next.kind == ':') {
    tw_date_set_zone(p, sign, number.value, TW_DATE_UNSET);
    return true;
  }
  const int minutes = number.length <= 2 ? number.value * 100 : number.value;
  tw_date_set_zone(p, sign, minutes / 100, minutes % 100);
  return number.length >= 1 && number.length <= 4;
}

/// Unknown words may come before the first number, and text in parentheses anywhere.
static bool tw_date_loose(TwDateParser* p, TwDateToken token) {
  for (bool has_number = p->day_count > 0; token.kind != TW_DATE_END; token = tw_date_take(p)) {
    if (token.kind == TW_DATE_NUMBER) {
      has_number = true;
      if (!tw_date_loose_number(p, token.value)) return false;
    } else if (token.kind == TW_DATE_HALF_DAY && p->time_count > 0) {
      p->half_day = token.value;
    } else if (token.kind == TW_DATE_MONTH) {
      p->named_month = token.value;
      tw_date_skip(p, '-');
    } else if (token.kind == TW_DATE_ZONE && has_number) {
      tw_date_set_zone(p, -1, -token.value, 0);
    } else if (token.kind > TW_DATE_NUMBER) {
      if (has_number || p->next.kind == TW_DATE_NUMBER) return false;
    } else if (tw_date_sign(token) && (p->time_count > 0 || (p->zone_hour == 0 && p->zone_minute == 0))) {
      if (!tw_date_loose_offset(p, tw_date_sign(token))) return false;
    } else if ((tw_date_sign(token) || token.kind == ')') && has_number) {
      return false;
    }
  }
  return true;
}

static double tw_date_compose(TwDateParser* p) {
  if (p->day_count == 0) return NAN;
  while (p->day_count < 3) p->day[p->day_count++] = 1;
  const int* numbers = p->day;
  const bool year_leads = p->is_standard || numbers[0] < 1 || numbers[0] > 31;
  int year = numbers[year_leads ? 0 : p->named_month ? 1 : 2];
  const int month = p->named_month ? p->named_month : numbers[year_leads];
  const int day = numbers[year_leads + !p->named_month];
  if (!p->is_standard && year >= 0 && year < 100) year += year < 50 ? 2000 : 1900;
  if (month < 1 || month > 12 || day < 1 || day > 31) return NAN;

  int* time = p->time;
  if (p->half_day != TW_DATE_UNSET) {
    if (time[0] > 12) return NAN;
    time[0] = time[0] % 12 + p->half_day;
  }
  const bool ends_day = time[0] == 24 && time[1] == 0 && time[2] == 0 && time[3] == 0;
  if (!ends_day && (time[0] > 23 || time[1] > 59 || time[2] > 59 || time[3] > 999)) return NAN;

  const double offset = p->zone_hour * 60.0 + (p->zone_minute == TW_DATE_UNSET ? 0 : p->zone_minute);
  double fields[] = {year, month - 1, day, time[0], time[1] - p->zone_sign * offset, time[2], time[3]};
  return set_date_fields(fields, false);
}

#define TW_MONTH "(?:0?[1-9]|1[0-2])"
#define TW_DAY "(?:0?[1-9]|[12]\\d|3[01])"

/// SpiderMonkey has loose rules of its own. It agrees with V8 on the standard's format, on the usual others, and that
/// a text with no number and no month is no date.
static bool tw_is_date_that_hosts_agree_on(JSContext* ctx, JSValueConst text) {
  static const char pattern[] =
      "^(?:(?![^]*(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))\\D*|"
      "(?:\\+\\d\\d)?\\d{4}(?:-(?!00)\\d\\d){0,2}(?:T\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?:Z|[-+]\\d\\d:?\\d\\d)?)?|"
      "(?:[1-9]\\d{3}([-/])" TW_MONTH "\\1" TW_DAY "|" TW_MONTH "/" TW_DAY
      "/(?:[1-9]\\d)?\\d\\d|"
      "(?:[A-Z][a-z]+,? )?(?:[A-Za-z]{3,} " TW_DAY ",?|" TW_DAY
      " [A-Za-z]{3,}) [1-9]\\d{3})"
      "(?:,? (?:[01]?\\d|2[0-3]):[0-5]\\d(?::[0-5]\\d(?:\\.\\d+)?)?(?: [AaPp][Mm])?"
      "(?: ?Z| UTC| GMT| [ECMP][SD]T|(?: | GMT)?[-+]\\d\\d:?[0-5]\\d)?(?: \\([\\w ]*\\))?)?)$";
  const JSValue source = JS_NewString(ctx, pattern);
  const JSValue compiled = js_compile_regexp(ctx, source, JS_UNDEFINED);
  const JSValue expression = js_regexp_constructor_internal(ctx, JS_UNDEFINED, source, compiled);
  const JSValue match = js_regexp_exec(ctx, expression, 1, &text);
  JS_FreeValue(ctx, expression);
  return JS_ToBoolFree(ctx, match) > 0;
}

static JSValue tw_date_parse(JSContext* ctx, JSValueConst value) {
  const JSValue text = JS_ToString(ctx, value);
  if (JS_IsException(text)) return text;
  if (ctx->rt->tw.dialect.spider_monkey && !tw_is_date_that_hosts_agree_on(ctx, text)) {
    ctx->rt->tw.host->unsupported(ctx, "parsing a date in an unusual format");
  }
  TwDateParser parser = {.text = JS_VALUE_GET_STRING(text), .half_day = TW_DATE_UNSET};
  tw_date_set_zone(&parser, 0, TW_DATE_UNSET, TW_DATE_UNSET);
  tw_date_take(&parser);
  TwDateToken rest;
  const bool is_valid = tw_date_standard(&parser, &rest) && tw_date_loose(&parser, rest);
  JS_FreeValue(ctx, text);
  return js_float64(is_valid ? tw_date_compose(&parser) : NAN);
}
