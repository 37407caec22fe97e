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

/// Whether it is a folder of submissions, and no file or project.
[[nodiscard]] bool is_class(const Submission& given);

/// The entries of a class's folder. Those that are no submission go to `set_aside`.
[[nodiscard]] std::vector<Submission> submissions_in(const Submission& folder,
                                                     std::vector<std::string>& set_aside);

/// `request.program` has no command. Throws std::runtime_error if there can be no verdict.
[[nodiscard]] Examination judge_source(const Submission& submission, Request request,
                                       const Status& status);

/// Judges them side by side, and gives each to `take` once it and those before it are done. One
/// that can have no verdict gets the diagnosis `cannot-start`.
void judge_class(const std::vector<Submission>& submissions, Request request,
                 const std::function<void(const Submission&, Judgement)>& take,
                 const Status& status);

}  // namespace tenpin
