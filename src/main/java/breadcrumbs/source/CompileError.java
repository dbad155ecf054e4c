package breadcrumbs.source;

import java.util.List;

/**
 * One of the compiler's complaints, in the learner's own code.
 *
 * @param place such as "cell 4" or a file's name; may be empty
 * @param source the whole cell or file
 */
public record CompileError(String place, String source, int position, JavacMessage message) {
  /** A position outside the code is moved to its nearer end. */
  public CompileError {
    position = Math.max(0, Math.min(position, source.stripTrailing().length()));
  }

  /** The line that it is on. */
  public Line line() {
    return lineAt(position);
  }

  /** The line that holds another position of the same code. */
  public Line lineAt(int other) {
    return Line.at(place, source, other);
  }

  /** Whether Java knows no such type as one of these, which may be misspelt. */
  public boolean isAboutOneOf(List<String> types) {
    return message.isUnknownName()
        && List.of(String.join(" ", types).split("\\W+")).contains(message.argument("name"));
  }

  /** The same error in the code as it was written, if what was put into it kept its lines. */
  public CompileError in(String original) {
    int end = 0;
    for (int number = line().number(); number > 0; number--) {
      end = (original + "\n").indexOf('\n', end) + 1;
    }
    int toTheEnd = (source + "\n").indexOf('\n', position) - position;
    int start = original.lastIndexOf('\n', end - 2) + 1;
    return new CompileError(place, original, Math.max(start, end - 1 - toTheEnd), message);
  }
}
