// Runs corpus/cases: each file there is a suite.
#include <gtest/gtest.h>

#include <filesystem>
#include <tenpin/report/findings.hpp>
#include <tests/unit/brief.hpp>
#include <tests/unit/case_file.hpp>

namespace tenpin::testing {
namespace {

std::string labels_text(const Record& record) {
  const Labels& labels = record.labels;
  std::string text = "line " + std::to_string(record.line) + ':';
  for (const auto& [name, value] : {std::pair{" sheet=", record.sheet},
                                    {" id=", labels.id},
                                    {" team=", labels.team},
                                    {" date=", labels.date},
                                    {" week=", labels.week},
                                    {" number=", record.number}}) {
    if (!value.empty()) text.append(name).append(value);
  }
  text.append(record.more ? " more" : "").append(";\n");
  if (record.game) text += write_game(*record.game, {Notation::sheet}, record.annotations) + '\n';
  return text;
}

// All that a user could be told of a file.
std::string transcript(std::string_view bytes, const FileOptions& options, std::size_t chunk) {
  std::string text;
  std::optional<std::uint64_t> occasion;
  const auto take = [&](const Record& record) {
    const bool game = record.kind <= Record::Kind::no_balls;
    if (game && std::exchange(occasion, record.occasion).value_or(record.occasion) != *occasion)
      text += "another occasion at line " + std::to_string(record.line) + '\n';
    text += labels_text(record);
    if (record.kind == Record::Kind::aside) text += aside_text("file", record);
    for (const Finding& finding : record.findings) text += finding_text("file", finding, false);
  };
  const FileSummary summary = read_file(read_from(bytes, chunk), options, {take});
  return text + fields_text("file", summary) + summary_text("file", summary, false);
}

// Each returns the result, and sets what was said.
std::string run_game(const Case& example, std::string& said) {
  const Reading reading = read_game(example.bytes(), example.options().game);
  said.append("notation=").append(name_of(reading.notation)).append("\n");
  if (reading.game)
    said += write_game(*reading.game, {Notation::sheet}, reading.annotations) + '\n';
  for (const Diagnostic& finding : reading.diagnostics)
    said += finding_text("file", {finding}, false) + finding.label + '\n';
  return brief(reading);
}

std::string run_file(const Case& example, std::string& said) {
  const std::string bytes = example.bytes();
  FileOptions options = example.options();
  const FileResult result = read_bytes(bytes, options);
  if (example.said.empty() && result.refusal) return brief(result);
  said = transcript(bytes, options, SIZE_MAX);
  EXPECT_TRUE(tallies_alike(bytes, options, result));
  // A layout that was left for the user to finish does not load.
  const std::string layout = result.layout && !result.refusal ? layout_text(*result.layout) : "";
  if (!layout.empty() && layout.find("# tenpin cannot tell") == layout.npos && !options.layout &&
      result.errors == 0) {
    EXPECT_EQ(brief(read_bytes(bytes, under(layout, options))), brief(result)) << layout;
  }
  options.shortcuts = false;
  EXPECT_EQ(transcript(bytes, options, 1 + bytes.size() / 1000), said);
  return brief(result);
}

// Each line is a file of its own, and keeps its number.
std::string run_apart(const Case& example, std::string& said) {
  std::string results;
  Case one = example;
  for (std::string above; const Piece& line : split({example.text}, "\n")) {
    if (line.text.empty()) continue;
    one.text = above + std::string(line.text) + '\n';
    std::string part;
    results.append(above.empty() ? "" : "; ").append(run_file(one, part));
    said += part;
    above += '\n';
  }
  return results;
}

class CaseFile : public ::testing::Test {
 public:
  explicit CaseFile(std::string path) : path_(std::move(path)) {}

  void TestBody() override {
    for (const Case& example : read_cases(project_file(path_))) {
      SCOPED_TRACE(path_ + ':' + std::to_string(example.line) + ": " + example.title);
      std::string said;
      const std::string result = example.has("game")    ? run_game(example, said)
                                 : example.has("apart") ? run_apart(example, said)
                                                        : run_file(example, said);
      EXPECT_EQ(result, expand(example.result.value()));
      for (const std::string& text : example.said)
        EXPECT_NE(said.find(expand(text)), said.npos) << "no " << text << " in\n" << said;
      for (const std::string& text : example.unsaid)
        EXPECT_EQ(said.find(expand(text)), said.npos) << text << " in\n" << said;
      if (HasFailure() && GTEST_FLAG_GET(fail_fast)) return;
    }
  }

 private:
  std::string path_;
};

[[maybe_unused]] const bool registered = [] {
  for (const auto& file : std::filesystem::directory_iterator(TENPIN_SOURCE_DIR "/corpus/cases")) {
    const std::string name = file.path().stem();
    if (file.path().extension() != ".txt") continue;
    ::testing::RegisterTest(("Cases/" + name).c_str(), "Hold", nullptr, nullptr, __FILE__, __LINE__,
                            [name] { return new CaseFile("corpus/cases/" + name + ".txt"); });
  }
  return true;
}();

}  // namespace
}  // namespace tenpin::testing
