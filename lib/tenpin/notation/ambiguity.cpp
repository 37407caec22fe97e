#include <fmt/core.h>

#include <algorithm>
#include <tenpin/notation/ambiguity.hpp>
#include <tenpin/notation/card.hpp>
#include <utility>

namespace tenpin {
namespace {

const Diagnostic& first_fault(const Reading& reading) {
  return *std::ranges::find_if_not(reading.diagnostics, is_spelling);
}

// `bowl` feeds a game's tokens to an assembler.
Draft assemble_tens(const auto& bowl, std::span<const Group> groups, Boxes boxes, Findings findings,
                    const Context& context) {
  Convention convention{.rules = context.rules, .partial = context.partial, .boxes = boxes};
  const auto has_ten = [](const Group& group) {
    return std::ranges::any_of(group.tokens(), &Token::starts_ten);
  };
  const bool again = !findings.empty() && std::ranges::any_of(groups, has_ten);
  Assembler plain(convention, again ? Findings(findings) : std::exchange(findings, {}));
  bowl(plain);
  auto ten = plain.first_ten();
  Draft draft = std::move(plain).finish();
  if (!ten || context.marks_only) return draft;

  convention.tens_are_strikes = true;
  Assembler other(convention, std::move(findings));
  bowl(other);
  draft.doubt = std::make_shared<Doubt>(Doubt{std::move(other).finish(), draft.diagnostics, true});
  Doubt& doubt = *draft.doubt;
  // A fault before the doubt stands in either reading. One after it may follow from the wrong one.
  if (!draft.game && first_fault(draft).column < ten->column) {
    std::erase_if(doubt.findings,
                  [&](const Diagnostic& finding) { return finding.column >= ten->column; });
    return draft;
  }
  ten->message =
      fmt::format("frame {} is written 10, which may be a strike or one-then-zero", ten->frame);
  ten->label =
      fmt::format("as one-then-zero: {}; as a strike: {}", describe(draft), describe(doubt.other));
  ten->help = fmt::format(
      "write X for a strike or 1- for one pin; or pass --from {0}card if 10 means 1-, or --from "
      "{0}rolls if these are pin counts",
      context.layout);
  doubt.findings = {*ten};
  return draft;
}

Draft bowl_counts(const Group& balls, const Findings& findings, const Context& context,
                  Notation notation) {
  Assembler assembler({.rules = context.rules,
                       .partial = context.partial,
                       .boxes = notation == Notation::padded ? Boxes::padded : Boxes::typed},
                      findings);
  assembler.bowl_balls(balls);
  Draft draft = std::move(assembler).finish();
  draft.notation = notation;
  return draft;
}

// A line with no strike to pad is never taken as padded: its last 0 may be a ball too many.
bool looks_padded(const Reading& rolls, const Reading& padded) {
  if (padded.game) {
    for (int frame = 1; frame < padded.game->state().frame; ++frame) {
      if (std::ssize(padded.game->balls(frame)) < padded.game->rules().boxes(1)) return true;
    }
    return false;
  }
  // Of two faulty readings, the one that gets further is the likelier.
  return !rolls.game && first_fault(padded).column > first_fault(rolls).column;
}

}  // namespace

Context::Context(const ReadOptions& options, std::string_view layout_flag)
    : rules(options.rules),
      partial(options.partial),
      typing(options.typing),
      marks_only(options.from && !counts_pins(*options.from)),
      counts(marks_only ? std::nullopt : options.from),
      layout(layout_flag) {}

Draft assemble_frames(std::span<const Group> frames, Findings findings, const Context& context,
                      Boxes boxes) {
  return assemble_tens([&](Assembler& assembler) { assembler.bowl_frames(frames); }, frames, boxes,
                       std::move(findings), context);
}

Draft assemble_marks(const Group& balls, Findings findings, const Context& context) {
  return assemble_tens([&](Assembler& assembler) { assembler.bowl_balls(balls); }, {&balls, 1},
                       Boxes::typed, std::move(findings), context);
}

Draft assemble_counts(const Group& balls, const Findings& findings, Context& context) {
  if (context.counts) return bowl_counts(balls, findings, context, *context.counts);
  Draft rolls = bowl_counts(balls, findings, context, Notation::rolls);
  Draft padded = bowl_counts(balls, findings, context, Notation::padded);
  if (!looks_padded(rolls, padded)) {
    if (rolls.game && !padded.game) context.counts = Notation::rolls;
    return rolls;
  }
  if (!rolls.game) {
    if (padded.game) context.counts = Notation::padded;
    return padded;
  }
  if (rolls.game == padded.game || (context.typing && !rolls.game->over() && !padded.game->over()))
    return rolls;
  const Diagnostic finding{
      .code = Code::ambiguous_padding,
      .message = context.rules.third_ball ? "a 0 after a strike or a spare may be a ball or padding"
                                          : "a 0 after a strike may be a ball or padding",
      .column = balls.column,
      .label = fmt::format("as rolls: {}; as padded: {}", describe(rolls), describe(padded)),
      .help = fmt::format("pass --from {0}rolls or --from {0}padded", context.layout)};
  rolls.doubt = std::make_shared<Doubt>(Doubt{std::move(padded), {finding}, false});
  return rolls;
}

std::string describe(const Reading& reading) {
  if (!reading.game) return "no game, since " + first_fault(reading).message;
  return fmt::format("{} ({})", format_card(*reading.game), reading.game->total());
}

}  // namespace tenpin
