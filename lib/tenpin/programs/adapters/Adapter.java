// Save as Adapter.java beside your scorer, change the line marked EDIT, and run:
//   javac *.java && tenpin judge -- java -cp . Adapter
import java.util.*;

public class Adapter {
  static Object answer(String text) throws Exception {
    // A function:  return Bowling.score(rolls(text));
    //              It can take text, rolls(text) or frames(text).
    Game game = new Game(); for (int pins : rolls(text)) game.roll(pins); return game.score(); // EDIT
  }

  static int[] rolls(String text) {
    return Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
  }

  static int[][] frames(String text) {
    int[] rolls = rolls(text);
    List<int[]> result = new ArrayList<>();
    for (int at = 0, end; at < rolls.length; at = end) {
      end = result.size() == 9 ? rolls.length : Math.min(rolls.length, at + (rolls[at] == 10 ? 1 : 2));
      result.add(Arrays.copyOfRange(rolls, at, end));
    }
    return result.toArray(new int[0][]);
  }

  public static void main(String[] arguments) {
    java.io.PrintStream answers = System.out;
    System.setOut(System.err); // For the scorer's own printing.
    for (Scanner lines = new Scanner(System.in); lines.hasNextLine(); ) {
      Object result;
      try {
        result = answer(lines.nextLine().trim());
      } catch (Exception | AssertionError error) {
        result = "error: " + error;
      }
      answers.println(String.valueOf(result).replaceAll("\\s+", " "));
    }
  }
}
