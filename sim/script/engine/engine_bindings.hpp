#pragma once

namespace tickwise {

class Binding;
struct EngineParts;

/// Defines the bindings "engine" and "files" of js/builtins.d.ts.
void define_engine_bindings(EngineParts& parts);

// The parts of them that have files of their own.
void define_value_functions(Binding& binding, EngineParts& parts);
void define_lazy_functions(Binding& binding, EngineParts& parts);
void define_work_functions(Binding& binding, EngineParts& parts);
void define_tracker_functions(Binding& binding, EngineParts& parts);

}  // namespace tickwise
