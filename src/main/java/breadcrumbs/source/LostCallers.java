package breadcrumbs.source;

import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Fragment.Origin;
import breadcrumbs.source.Fragment.Span;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Puts back, as it was written, code that may compile once a method that it calls is replaced. */
public final class LostCallers {
  private LostCallers() {}

  /** That is whatever failed at a call of the method, or went down with it in its cell. */
  public static Program of(String method, Program program) {
    Map<String, List<CompileError>> uncompiled = new HashMap<>(program.uncompiled());
    Map<String, List<Fragment>> back = new TreeMap<>();
    program
        .uncompiled()
        .forEach(
            (name, errors) -> {
              CompileError first = errors.get(0);
              boolean follows =
                  errors.equals(program.errorsOf(method))
                      || Token.of(first.line().text()).stream()
                          .anyMatch(it -> it.is(Program.lastName(method)));
              if (follows
                  && !("." + name).endsWith("." + method)
                  && !back.computeIfAbsent(Program.firstName(name), it -> written(it, first))
                      .isEmpty()) {
                uncompiled.remove(name);
              }
            });
    List<Fragment> all = back.values().stream().flatMap(List::stream).toList();
    return new Program(
        program.plus(all).fragments(), uncompiled, program.unresolved(), program.lines());
  }

  /** The outermost methods or class of this name in an error's cell or file, if they parse. */
  private static List<Fragment> written(String name, CompileError error) {
    TreeMap<Integer, List<Fragment>> byDepth = new TreeMap<>();
    int offset = 0;
    for (String part : MemberLines.split(error.source(), 0)) {
      Syntax syntax = Syntax.ofMembers(part);
      for (Tree member : syntax.all(Tree.class)) {
        int end = syntax.end(member);
        if ((member instanceof MethodTree || member instanceof ClassTree)
            && Syntax.declaredBy(member).equals(name)
            && syntax.start(member) < end
            && end <= part.length()) {
          Span span =
              new Span(error.place(), error.source(), offset + syntax.start(member), offset + end);
          Kind kind = member instanceof ClassTree ? Kind.TYPE : Kind.METHOD;
          byDepth
              .computeIfAbsent(syntax.fullName(member).split("\\.").length, it -> new ArrayList<>())
              .add(new Fragment(kind, List.of(name), "", span, Origin.MEMBER));
        }
      }
      offset += part.length();
    }
    List<Fragment> outermost = byDepth.values().stream().findFirst().orElse(List.of());
    return outermost.stream().filter(it -> it.syntax().isSound()).toList();
  }
}
