// Linking and evaluation of modules, where the engine departs from V8.

/// The import that a local export passes on, as in `import { a } from 'b'; export { a }`, or null.
static const JSImportEntry* tw_exported_import(const JSModuleDef* module, const JSExportEntry* entry) {
  for (int index = 0; entry->export_type == JS_EXPORT_TYPE_LOCAL && index < module->import_entries_count; index++) {
    if (module->import_entries[index].var_idx == entry->u.local.var_idx) return &module->import_entries[index];
  }
  return NULL;
}

/// If an export passes on a named import, gives the module that it comes from and sets `name` to its name there.
static JSModuleDef* tw_origin_of_export(const JSModuleDef* module, const JSExportEntry* entry, JSAtom* name) {
  const JSImportEntry* import = tw_exported_import(module, entry);
  if (import == NULL || import->import_name == JS_ATOM__star_) return NULL;
  *name = import->import_name;
  return module->req_module_entries[import->req_module_idx].module;
}

/// The module whose namespace an export is, or null.
static const JSModuleDef* tw_exported_namespace(const JSModuleDef* module, const JSExportEntry* entry) {
  if (entry->local_name == JS_ATOM__star_) return module->req_module_entries[entry->u.req_module_idx].module;
  const JSImportEntry* import = tw_exported_import(module, entry);
  return import == NULL ? NULL : module->req_module_entries[import->req_module_idx].module;
}

/// Whether two `export *` that give one name agree. From Node 26 on they do if both lead to the same namespace.
static bool tw_is_same_export(JSContext* ctx, const JSModuleDef* left_module, const JSExportEntry* left,
                              const JSModuleDef* right_module, const JSExportEntry* right) {
  if (left_module == right_module && left->local_name == right->local_name) return true;
  const JSModuleDef* whole = tw_exported_namespace(left_module, left);
  return !tw_is_before_node(ctx, 26) && whole != NULL && whole == tw_exported_namespace(right_module, right);
}

/// From Node 26 on, the promise of a module that failed is rejected before those of the modules that import it.
static void tw_reject_before_importers(JSContext* ctx, const JSModuleDef* module, JSValueConst error) {
  if (tw_is_before_node(ctx, 26) || JS_IsUndefined(module->promise)) return;
  JS_FreeValue(ctx, JS_Call(ctx, module->resolving_funcs[1], JS_UNDEFINED, 1, &error));
}
