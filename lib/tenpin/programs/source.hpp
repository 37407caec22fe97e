// Judges source files with no adapter, one or a class of them.
#pragma once

#include <tenpin/programs/session.hpp>

namespace tenpin {

struct Submission {
  std::filesystem::path path;  ///< A file, or a folder that holds one scorer.
  std::string name{};          ///< Of the function or class; empty if it is to be found.
  bool named = true;           ///< By the user, and not only found in a class's folder.

  /// As `--source` takes it.
  [[nodiscard]] std::string text() const {
    return path.string() + (name.empty() ? "" : ':' + name);
  }
};

/// Reads `FILE[:NAME]`.
[[nodiscard]] Submission parse_source(const std::string& text);

/// The entries of a class's folder. Those that are no submission go to `set_aside`.
[[nodiscard]] std::vector<Submission> submissions_in(const Submission& folder,
                                                     std::vector<std::string>& set_aside);

/// `request.program` has no command. `announce` is told what was found. Throws std::runtime_error
/// if the submission cannot be started.
[[nodiscard]] Examination judge_source(const Submission& submission, Request request,
                                       const Status& announce, const Status& status);

/// Judges them side by side. One that cannot start gets the diagnosis `cannot-start`.
[[nodiscard]] std::vector<Judgement> judge_class(const std::vector<Submission>& submissions,
                                                 const Request& request, const Status& status);

}  // namespace tenpin
