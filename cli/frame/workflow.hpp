#pragma once

#include <filesystem>
#include <string>

namespace tickwise {

struct Workflow {
  std::filesystem::path path;  ///< From the current folder. GitHub reads only the top of a repository.
  std::string text;
  bool gets_tickwise = false;  ///< If not, it works once the project depends on the npm package.
};

/// A GitHub workflow that installs the current folder's packages, and there tests the folder that a shell word names.
/// Throws an InputError if a workflow cannot name one of the folders.
[[nodiscard]] Workflow workflow_for(const std::string& tests);

}  // namespace tickwise
