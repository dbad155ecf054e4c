package breadcrumbs.source;

import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Fragment.Origin;
import breadcrumbs.source.Fragment.Span;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Puts back, as it was written, code that may compile once a method or class that it uses is
 * replaced.
 *
 * @param files a submission's Java files by their names, as an error in one can cost another's code
 */
public record LostCallers(Map<String, String> files) {
  /** That is whatever uses it, even through another such, or went down with it. */
  public Program of(String helper, Program program) {
    Program restored = program;
    for (String lost : new TreeSet<>(program.uncompiled().keySet())) {
      List<CompileError> errors = restored.uncompiled().get(lost);
      if (errors == null || Program.isOrIsIn(lost, helper)) {
        continue;
      }
      List<Fragment> back = written(Program.firstName(lost), errors.get(0));
      boolean isAClass = Program.lastName(helper).matches("\\p{Lu}.*");
      String user = isAClass ? Program.firstName(lost) : lost;
      if (!back.isEmpty()
          && !pries(back, errors.get(0))
          && (errors.equals(program.errorsOf(helper)) || calls(user, helper, back))) {
        Map<String, List<CompileError>> rest = new HashMap<>(restored.uncompiled());
        rest.remove(lost);
        List<Fragment> all = restored.plus(back).fragments();
        restored = of(lost, new Program(all, rest, restored.unresolved(), restored.lines()));
        restored = restored.knowing(lost);
      }
    }
    return restored;
  }

  /** A copy would forgive that, as its classes see each other's private members. */
  private static boolean pries(List<Fragment> code, CompileError error) {
    return error.message().code().equals("report.access")
        && code.stream().anyMatch(it -> holds(it, error));
  }

  private static boolean holds(Fragment code, CompileError error) {
    Span span = code.span();
    return span.place().equals(error.place())
        && span.start() <= error.position()
        && error.position() < span.end();
  }

  private static boolean calls(String member, String method, List<Fragment> code) {
    return code.stream()
        .flatMap(it -> it.syntax().all(Tree.class).stream())
        .filter(it -> Syntax.declaredBy(it).equals(Program.lastName(member)))
        .flatMap(it -> Syntax.all(Tree.class, it).stream())
        .anyMatch(it -> Syntax.nameOf(it).equals(Program.lastName(method)));
  }

  private List<Fragment> written(String name, CompileError error) {
    Stream<CompileError> elsewhere =
        files.keySet().stream()
            .filter(file -> files.get(file).contains(name))
            .map(file -> new CompileError(file, files.get(file), 0, error.message()));
    return Stream.concat(Stream.of(error), elsewhere)
        .map(this::inWhatParses)
        .map(at -> writtenAt(name, at))
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  /** A class whose broken heading has cost it a method is put back without that one. */
  private CompileError inWhatParses(CompileError error) {
    String kept =
        files.containsKey(error.place())
            ? BrokenMembers.takenOutOf(error.place(), error.source(), new HashMap<>())
            : "";
    return kept.isEmpty() ? error : error.in(kept);
  }

  /** The outermost methods or class of this name in an error's cell or file, if they parse. */
  private static List<Fragment> writtenAt(String name, CompileError error) {
    Map<String, List<Fragment>> byOwner = new TreeMap<>();
    int offset = 0;
    Syntax file = Syntax.ofFile(error.source());
    boolean isAFile = file.isSound();
    for (String part : isAFile ? List.of(error.source()) : MemberLines.split(error.source(), 0)) {
      Syntax syntax = isAFile ? file : Syntax.ofMembers(part);
      for (Tree member : syntax.all(Tree.class)) {
        int end = syntax.end(member);
        if ((member instanceof MethodTree || member instanceof ClassTree)
            && Syntax.declaredBy(member).equals(name)
            && syntax.start(member) < end
            && end <= part.length()) {
          Span span =
              new Span(error.place(), error.source(), offset + syntax.start(member), offset + end);
          Kind kind = member instanceof ClassTree ? Kind.TYPE : Kind.METHOD;
          byOwner
              .computeIfAbsent(syntax.fullName(member), it -> new ArrayList<>())
              .add(new Fragment(kind, List.of(name), "", span, Origin.MEMBER));
        }
      }
      offset += part.length();
    }
    // Several classes of a file may have a main.
    return byOwner.keySet().stream()
        .min(
            Comparator.comparing((String it) -> it.split("\\.").length)
                .thenComparing(
                    it -> byOwner.get(it).stream().noneMatch(code -> holds(code, error))))
        .stream()
        .flatMap(it -> byOwner.get(it).stream())
        .filter(it -> it.syntax().isSound())
        .toList();
  }
}
