// A table's layout bound to one header: which column has which role.
#pragma once

#include <tenpin/layouts/boxes.hpp>
#include <tenpin/layouts/header.hpp>

namespace tenpin {

struct Column {
  std::size_t index;
  const Field* field;
};

/// The columns of one game. With no boxes, it has only figures.
struct GameColumns {
  Shape shape = Shape::card;
  std::vector<Column> boxes{};
  std::vector<Column> figures{};
  std::vector<Column> leaves{};
  std::string number{};
  std::vector<Box> blank_boxes{};  ///< The boxes, but for their cells.
};

struct Columns {
  /// By index; null where the layout has none. The last is never null.
  std::vector<const Field*> fields{};
  /// How the header departs from the layout.
  std::vector<Finding> findings{};
  /// Whether no column of balls is missing.
  bool whole = true;

  /// With no `header`, columns go by letter.
  Columns(const TableLayout& layout, const Row* header, const Row* upper);

  [[nodiscard]] Role role(std::size_t index) const {
    return index < fields.size() && fields[index] != nullptr ? fields[index]->role : Role::note;
  }
  /// The columns of one part of a row, with those that all parts share.
  [[nodiscard]] std::vector<Column> of_part(int part) const;
};

/// The box for a column of balls, with no cell yet.
[[nodiscard]] Box box_for(const Field& field, Shape shape);

/// A part's columns by game. Figures about all of its games go to `figures`.
[[nodiscard]] std::vector<GameColumns> games_in(std::span<const Column> part, Extent extent,
                                                std::vector<Column>& figures);

/// How many of a layout's headings a header has.
[[nodiscard]] std::size_t count_matches(const TableLayout& layout, const Row& header,
                                        const Row* upper);

}  // namespace tenpin
