// Reads a JSON or YAML document as its layout says: its games, their labels, and the sums around
// them.
#pragma once

#include <tenpin/layouts/parts.hpp>
#include <tenpin/layouts/tree_game.hpp>

namespace tenpin {

class TreeReader {
 public:
  /// The layout and its paths must last, and may grow. `format_flag` is as for Context.
  TreeReader(const TreeLayout& layout, const Path& paths, Desk& desk, std::string_view format_flag)
      : layout_(layout),
        paths_(paths),
        desk_(desk),
        game_(desk, format_flag),
        parts_(desk),
        yaml_(format_flag == "yaml,") {}

  void read(const Tree& tree);
  void finish() { parts_.finish(); }

 private:
  // What passes from an object to the values inside it.
  struct Scope {
    Labels labels{};
    std::string_view first_name{};
    std::string_view last_name{};
    std::string_view number{};
    std::optional<Cell> frame{};
    std::optional<Figure> handicap{};
    bool absent = false;
    std::size_t tag = 0;
    bool named = false;  // By the object in hand, whose first name counts.
  };

  void visit(const Value& value, const Path& path, const Scope& scope);
  void visit_object(const Value& object, const Path& path, Scope scope);
  void read_labels(const Value& object, const Path& path, Scope& scope) const;
  void read_sums(const Value& object, const Path& path, std::vector<Figure>& sums,
                 std::vector<Finding>& findings);
  bool give_game(const Value& value, const Path& path, const Scope& scope);
  void give_part(const Value& value, const Path& path, const Scope& scope);

  const TreeLayout& layout_;
  const Path& paths_;
  Desk& desk_;
  TreeGame game_;
  Parts parts_;
  bool yaml_;
  Entry entry_;
  std::shared_ptr<const Tree> kept_;  // A document that is one part of a game.
  std::deque<Figure> listed_totals_;  // For the games that come next.
};

}  // namespace tenpin
