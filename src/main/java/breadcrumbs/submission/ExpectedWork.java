package breadcrumbs.submission;

import breadcrumbs.source.Program;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What tells the assignment from a student's other files, and its name from a student's.
 *
 * @param fileName of the handout, without its extension
 */
public record ExpectedWork(String title, String fileName, List<String> questions) {
  public static final ExpectedWork ANY = new ExpectedWork("", "", List.of());

  /** What people call work, its copies, and the folders that it is gathered in. */
  private static final Pattern WORK_WORD =
      Pattern.compile(
          "\\b(assignment|homework|hw|lab|exercise|sheet|task|project|solution|answer|work|notebook"
              + "|handout|untitled|main|src|java|code|my|copy|of|draft|final|old|new|backup|version|v"
              + "|(re)?submission|class|week|late|latecomer|extension|resit|(e ?)?mail(ed)?|download|inbox|desktop|document|tmp)s?\\b");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+|\\p{N}+");

  /** The parts of a class are handed in as that class. */
  public ExpectedWork {
    questions = questions.stream().map(Program::firstName).distinct().toList();
  }

  /** The words of a file's or folder's name that may stand for a person: none for hw3-final. */
  List<String> personIn(String name) {
    String all = String.join(" ", words(name));
    String rest = all;
    for (String phrase : List.of(title, fileName)) {
      rest = rest.replaceAll("\\b" + String.join(" ?", words(phrase)) + "\\b", "");
    }
    rest = WORK_WORD.matcher(rest).replaceAll("");
    // Beside a word for work, a short number counts sheets or copies. A long one may be an id.
    return words(rest.equals(all) ? all : rest.replaceAll("\\b\\d\\d?\\b", ""));
  }

  private static List<String> words(String name) {
    return WORD.matcher(name.toLowerCase(Locale.ROOT)).results().map(MatchResult::group).toList();
  }
}
