#pragma once

#include <vector>

#include "reports/page/page_tables.hpp"
#include "reports/teach/story.hpp"

namespace tickwise {

/// Tells a run, and adds the rows of its steps, jobs, promises and console to the object that `json` is writing.
[[nodiscard]] Story write_run_data(JsonWriter& json, PageTables& tables, const Cast& cast, std::vector<Fork> forks);

}  // namespace tickwise
