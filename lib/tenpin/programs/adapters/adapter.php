<?php // Save as adapter.php beside your scorer, change the line marked EDIT, and run:
//   tenpin judge -- php adapter.php
function answer(string $text)
{
    // A function:  require_once "bowling.php"; return score(rolls($text));
    //              It can take $text, rolls($text) or frames($text).
    require_once "Game.php"; return play(new Game(), $text); // EDIT
}

function rolls(string $text): array
{
    if (!preg_match('/^-?\d+( -?\d+)*$/', $text)) {
        throw new InvalidArgumentException("not pin counts");
    }
    return array_map("intval", explode(" ", $text));
}

function frames(string $text): array
{
    $result = [];
    for ($left = rolls($text); $left;) {
        $result[] = array_splice($left, 0, count($result) === 9 ? count($left) : ($left[0] === 10 ? 1 : 2));
    }
    return $result;
}

function play(object $game, string $text)
{
    foreach (rolls($text) as $pins) {
        $game->roll($pins);
    }
    return $game->score();
}

if (is_file("vendor/autoload.php")) {
    require_once "vendor/autoload.php";
}
while (($line = fgets(STDIN)) !== false) {
    ob_start(); // Whatever the scorer prints goes to stderr.
    try {
        $result = json_encode(answer(trim($line)));
    } catch (ParseError $error) {
        throw $error;
    } catch (Throwable $error) {
        $result = "error at " . basename($error->getFile()) . ":{$error->getLine()}: {$error->getMessage()}";
    }
    fwrite(STDERR, ob_get_clean());
    echo preg_replace('/\s+/', " ", $result), "\n";
}
