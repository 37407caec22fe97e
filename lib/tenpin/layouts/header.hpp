// What a table's columns hold, going by its headings.
#pragma once

#include <tenpin/layouts/boxes.hpp>
#include <tenpin/sources/row.hpp>

namespace tenpin {

/// The index of a column, if the table has it.
using Column = std::optional<std::size_t>;

struct BoxColumn {
  std::size_t column;
  int frame = 0;
  bool one_ball = false;
  bool spare = false;
};

struct FigureColumn {
  std::size_t column;
  int frame = 0;
};

/// The columns of one game. With no boxes, it has only a total.
struct GameColumns {
  Shape shape = Shape::card;
  std::vector<BoxColumn> boxes{};
  std::vector<FigureColumn> figures{};
  Column name{};
  std::string number{};
  bool merged = false;  ///< Each frame's heading stands over several columns.
};

struct Header {
  enum class Kind {
    unknown,
    totals,  ///< It has no column that is sure to hold balls.
    balls,   ///< A row holds whole games.
    parts,   ///< A row holds a frame or a ball.
  };

  Kind kind = Kind::unknown;
  std::vector<std::string> texts{};
  std::vector<Heading> headings{};
  std::vector<GameColumns> games{};
  std::vector<FigureColumn> figures{};  ///< About all the games of a row.
  std::vector<std::size_t> bowlers{};   ///< Columns that name who bowled one ball or frame.
  Column name{}, surname{}, id{}, team{}, date{}, week{}, game_number{}, frame_number{},
      ball_number{};
  int known = 0;  ///< How many headings have a role.
};

/// What the rows beneath have shown of a header.
struct RowsShow {
  std::vector<std::size_t> cards{};  ///< Columns that hold whole games.
  bool throws = false;               ///< Its column of pins holds single balls.
};

/// Reads headings. Those that are blank inside a frame belong to it.
[[nodiscard]] Header read_header(std::vector<std::string> texts, const Fields& fields,
                                 const RowsShow& evidence = {});

/// Whether a row that reads as this header can be nothing else, even among the rows of a table.
[[nodiscard]] bool starts_table(const Header& header);

/// Whether this could be the header of a row that has a game in this column.
[[nodiscard]] bool may_head(const Header& header, const Row& row, std::size_t column);

/// The columns of a row that each hold a whole game.
[[nodiscard]] std::vector<std::size_t> cards_in(const Row& row, const ReadOptions& options);

/// A row's cells as headings.
[[nodiscard]] std::vector<std::string> headings_in(const Row& row);

}  // namespace tenpin
