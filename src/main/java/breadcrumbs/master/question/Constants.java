package breadcrumbs.master.question;

import breadcrumbs.exercise.Assignment.Mismatch;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The given variables that the answers depend on. Versions of an assignment differ in these.
 *
 * @param values each one's first value, as code
 */
public record Constants(Map<String, String> values) {
  private static final Pattern STAMP = Pattern.compile("// Version \\p{XDigit}{8}\\b");

  /** Of the given variables. One in an answer's own cell is the student's to change. */
  public static Constants of(List<CodeQuestion> questions, List<Fragment> given) {
    Map<String, String> values = new LinkedHashMap<>();
    for (CodeQuestion question : questions) {
      for (Fragment needed : question.reliesOn()) {
        if (needed.kind() == Fragment.Kind.VARIABLE
            && given.contains(needed)
            && !needed.span().place().equals(question.place())) {
          values.putAll(declaredIn(needed.text() + "\n;"));
        }
      }
    }
    return new Constants(values);
  }

  /** A starter wraps a value that it reads from a file. */
  private static Map<String, String> declaredIn(String code) {
    Map<String, String> values = new LinkedHashMap<>();
    Syntax.ofMembers(code).all(ClassTree.class).stream()
        .flatMap(type -> type.getMembers().stream())
        .filter(member -> member instanceof VariableTree field && field.getInitializer() != null)
        .map(VariableTree.class::cast)
        .forEach(
            field ->
                values.put(
                    field.getName().toString(),
                    field
                        .getInitializer()
                        .toString()
                        .replaceFirst("(?s)^unchecked\\(\\(\\)->(.*)\\)$", "$1")));
    return values;
  }

  /** The comment by which a handout says which values it came with. */
  public String stamp() {
    return "// Version " + BlankExercise.md5(values.toString()).substring(0, 8);
  }

  /** Each constant whose last value in this code is another, such as "BASE = 9, not 7". */
  List<String> changedIn(List<String> code) {
    Map<String, String> theirs = new LinkedHashMap<>();
    code.stream()
        .filter(text -> values.keySet().stream().anyMatch(text::contains))
        .forEach(text -> theirs.putAll(declaredIn(text + "\n;")));
    List<String> changes = new ArrayList<>();
    values.forEach(
        (name, value) -> {
          if (!plain(value).equals(plain(theirs.getOrDefault(name, value)))) {
            changes.add("%s = %s, not %s".formatted(name, brief(theirs.get(name)), brief(value)));
          }
        });
    return changes;
  }

  /** 18, 18.0 and 18L are one value. */
  private static String plain(String code) {
    return code.replaceFirst("^(-?\\d+(?:\\.\\d*[1-9])?)(?:\\.0)?[FL]?$", "$1");
  }

  private static String brief(String code) {
    return ValueText.cut(code, 200);
  }

  public Optional<Mismatch> mismatch(List<String> code) {
    boolean hasOtherStamp =
        code.stream()
            .flatMap(text -> STAMP.matcher(text).results())
            .anyMatch(found -> !found.group().equals(stamp()));
    return changedIn(code).stream().findFirst().map(change -> new Mismatch(change, hasOtherStamp));
  }
}
