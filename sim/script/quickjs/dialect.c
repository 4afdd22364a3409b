// Questions about the host that the other files of the language ask.

/// Whether the host is a Node older than `major`. Browsers are current.
static bool tw_is_before_node(const JSContext* ctx, int major) {
  const int node = ctx->rt->tw.dialect.node;
  return node != 0 && node < major;
}
