// Save as adapter/main.go in your module, change the import and the line marked EDIT, and run:
//
//	go build -o adapter/adapter ./adapter && tenpin judge -- adapter/adapter
//
// A scorer in package main cannot be imported: copy it to that folder, less its main().
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"strings"

	scorer "bowling" // Your package's path, which starts with the module line of go.mod.
)

// A panic or an error is a rejection.
func answer(text string) []any {
	// A struct:  game := scorer.NewGame(); for _, pins := range rolls(text) { game.Roll(pins) }; return results(game.Score())
	//            If Roll returns an error, call check(game.Roll(pins)).
	// A function can take text, rolls(text) or frames(text).
	return results(scorer.Score(rolls(text))) // EDIT
}

func results(values ...any) []any { return values }

func check(value any) {
	if err, failed := value.(error); failed {
		panic(err)
	}
}

func rolls(text string) (result []int) {
	for _, word := range strings.Fields(text) {
		pins, err := strconv.Atoi(word)
		check(err)
		result = append(result, pins)
	}
	return result
}

func frames(text string) (result [][]int) {
	for left := rolls(text); len(left) > 0; {
		size := 2
		if len(result) == 9 || len(left) < size {
			size = len(left)
		} else if left[0] == 10 {
			size = 1
		}
		result, left = append(result, left[:size:size]), left[size:]
	}
	return result
}

func reply(text string) (words string) {
	defer func() {
		if why := recover(); why != nil {
			words = fmt.Sprint("error: ", why)
		}
	}()
	values := answer(text)
	check(values[len(values)-1])
	return fmt.Sprint(values[0])
}

func main() {
	answers := os.Stdout
	os.Stdout = os.Stderr // For the scorer's own printing.
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		fmt.Fprintln(answers, strings.Join(strings.Fields(reply(lines.Text())), " "))
	}
}
