package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The solution for a method outside any class, with all that it needs, in a class of its own. No
 * name in there can clash with a student's.
 */
record HeldSolution(Exercise exercise, Syntax solution, List<MethodTree> overloads) {
  private static final String RETHROW =
      "static <E extends Exception> E rethrow$(Exception e) throws E { throw (E) e; }";

  private static final String COPIED = "var all$ = %s; return all$ == null ? null : new %s(all$);";

  private String name() {
    return "Right$" + overloads.get(0).getName();
  }

  Fragment holder() {
    StringBuilder text = new StringBuilder(exercise.solution());
    List<Tree> shared = typesThatPassThrough();
    for (Tree type : shared) {
      int start = solution.start(type);
      text.replace(start, solution.end(type), " ".repeat(solution.end(type) - start));
    }
    int body = text.indexOf("{", solution.start(solution.topClasses().get(0))) + 1;
    return Fragment.unseen(
        Kind.TYPE, name(), "class " + name() + " {" + RETHROW + text.substring(body));
  }

  /** The student's own records and exceptions are the ones that their other methods expect. */
  private List<Tree> typesThatPassThrough() {
    List<String> names = new ArrayList<>(exercise.aspects().exceptions());
    for (MethodTree method : overloads) {
      Stream.of(List.of(method.getReturnType()), method.getParameters(), method.getThrows())
          .flatMap(List::stream)
          .forEach(part -> names.addAll(namesIn(part)));
    }
    List<Tree> types = new ArrayList<>();
    for (int at = 0; at < names.size(); at++) {
      for (Tree member : solution.members()) {
        if (member instanceof ClassTree
            && Syntax.declaredBy(member).equals(names.get(at))
            && !types.contains(member)) {
          types.add(member);
          names.addAll(namesIn(member));
        }
      }
    }
    return types;
  }

  private static List<String> namesIn(Tree code) {
    return Syntax.all(Tree.class, code).stream().map(Syntax::nameOf).toList();
  }

  /** Methods that only call into the holder, for the places of these of the student's. */
  List<Fragment> delegates(List<MethodTree> replaced) {
    List<Fragment> delegates = new ArrayList<>();
    for (MethodTree method : overloads) {
      MethodTree own =
          replaced.stream()
              .filter(it -> Syntax.parameterTypes(it).equals(Syntax.parameterTypes(method)))
              .findFirst()
              .orElse(method);
      delegates.add(Fragment.unseen(Kind.METHOD, Syntax.declaredBy(method), delegate(method, own)));
    }
    return delegates;
  }

  /** The student's other methods are written for their own version's exceptions and ArrayList. */
  private String delegate(MethodTree method, MethodTree own) {
    String wanted = method.getReturnType().toString();
    boolean isNarrower =
        String.valueOf(own.getReturnType())
            .matches("(Array|Linked|Tree|(Linked)?Hash)" + Pattern.quote(wanted));
    List<?> arguments = method.getParameters().stream().map(VariableTree::getName).toList();
    String call = "%s.%s(%s)".formatted(name(), method.getName(), listed("%s", arguments));
    String body =
        (wanted.equals("void") ? "%s;" : isNarrower ? COPIED : "return %s;")
            .formatted(call, own.getReturnType());
    return "static %s %s %s(%s) %s { try { %s } catch (Exception e$) { throw %s.<RuntimeException>rethrow$(e$); } }"
        .formatted(
            listed("<%s>", method.getTypeParameters()),
            (isNarrower ? own : method).getReturnType(),
            method.getName(),
            listed("%s", method.getParameters()),
            listed("throws %s", own.getThrows()),
            body,
            name());
  }

  private static String listed(String format, List<?> all) {
    return all.isEmpty()
        ? ""
        : format.formatted(all.stream().map(Object::toString).collect(Collectors.joining(", ")));
  }
}
