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
import java.util.function.Predicate;

/** Puts back, as it was written, code that may compile once a method that it calls is replaced. */
public final class LostCallers {
  private LostCallers() {}

  /** That is whatever calls it, even through another such, or went down with it in its cell. */
  public static Program of(String method, Program program) {
    Program restored = program;
    for (String lost : new TreeSet<>(program.uncompiled().keySet())) {
      List<CompileError> errors = restored.uncompiled().get(lost);
      if (errors == null || ("." + lost).endsWith("." + method)) {
        continue;
      }
      List<Fragment> back = written(Program.firstName(lost), errors.get(0));
      if (!back.isEmpty()
          && (errors.equals(program.errorsOf(method)) || calls(lost, method, back))) {
        Map<String, List<CompileError>> rest = new HashMap<>(restored.uncompiled());
        rest.remove(lost);
        List<Fragment> all = restored.plus(back).fragments();
        restored = of(lost, new Program(all, rest, restored.unresolved(), restored.lines()));
        restored = restored.knowing(lost);
      }
    }
    return restored;
  }

  private static boolean calls(String member, String method, List<Fragment> code) {
    return code.stream()
        .flatMap(it -> it.syntax().all(Tree.class).stream())
        .filter(it -> Syntax.declaredBy(it).equals(Program.lastName(member)))
        .flatMap(it -> Syntax.all(Tree.class, it).stream())
        .anyMatch(it -> Syntax.nameOf(it).equals(Program.lastName(method)));
  }

  /** The outermost methods or class of this name in an error's cell or file, if they parse. */
  private static List<Fragment> written(String name, CompileError error) {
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
    Predicate<Fragment> hasTheError =
        it -> it.span().start() <= error.position() && error.position() < it.span().end();
    return byOwner.keySet().stream()
        .min(
            Comparator.comparing((String it) -> it.split("\\.").length)
                .thenComparing(it -> byOwner.get(it).stream().noneMatch(hasTheError)))
        .stream()
        .flatMap(it -> byOwner.get(it).stream())
        .filter(it -> it.syntax().isSound())
        .toList();
  }
}
