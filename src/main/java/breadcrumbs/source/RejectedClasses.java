package breadcrumbs.source;

import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Fragment.Span;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * JShell rejects a whole class for one slip. This puts such a class back as a Java file would keep
 * it, so that the slip costs only what needs its member.
 */
public final class RejectedClasses {
  private RejectedClasses() {}

  /** The program with each rejected class in place of any earlier version. */
  public static Program restoredIn(Program program) {
    Program restored = program;
    for (String name : new TreeSet<>(program.uncompiled().keySet())) {
      if (!name.contains(".") && restored.uncompiled().containsKey(name)) {
        restored = withTheCellOf(restored.uncompiled().get(name), restored);
      }
    }
    return restored;
  }

  private static Program withTheCellOf(List<CompileError> errors, Program program) {
    String place = errors.get(0).place();
    String classes = classesIn(CellSyntax.withoutMagics(errors.get(0).source()));
    Map<String, List<CompileError>> lost = new HashMap<>();
    String parsable = BrokenMembers.takenOutOf(place, classes, lost);
    String kept =
        parsable.equals(classes) ? withoutBodiesOf(ownOnes(errors), classes, lost) : parsable;
    Syntax syntax = Syntax.ofFile(kept);
    Map<String, List<CompileError>> uncompiled = new HashMap<>(program.uncompiled());
    List<Fragment> back = new ArrayList<>();
    for (ClassTree type : syntax.topClasses()) {
      String name = Syntax.declaredBy(type);
      if (errors.equals(uncompiled.get(name))) {
        Span span = new Span(place, kept, syntax.start(type), syntax.end(type));
        Fragment whole = new Fragment(Kind.TYPE, List.of(name), "", span);
        back.add(whole);
        // Where a brace was lost, its members may not have seemed to be in it.
        uncompiled
            .entrySet()
            .removeIf(
                it ->
                    it.getValue().equals(errors) && whole.declares(Program.lastName(it.getKey())));
        Predicate<String> isIts = member -> Program.firstName(member).equals(name);
        uncompiled.keySet().removeIf(isIts);
        lost.keySet().stream().filter(isIts).forEach(it -> uncompiled.put(it, lost.get(it)));
      }
    }
    Program restored =
        new Program(
            program.plus(back).fragments(), uncompiled, program.unresolved(), program.lines());
    for (Fragment type : back) {
      String name = type.names().get(0);
      restored = restored.knowing(name);
      // JShell waits for an unknown class, but not for one in front of a dot, as in Pile.Node.
      if (uncompiled.values().stream().anyMatch(it -> isBeforeADot(name, it.get(0)))) {
        restored = new LostCallers(Map.of()).of(name, restored);
      }
    }
    return restored;
  }

  private static boolean isBeforeADot(String type, CompileError error) {
    return error.message().code().equals("doesnt.exist")
        && error.message().argument("owner").equals(type);
  }

  /** A cell without the statements above and below its classes, which a file may not have. */
  private static String classesIn(String cell) {
    List<String> parts = MemberLines.split(cell, 0);
    int from = 0;
    int to = parts.size();
    while (from < to && !isAClass(parts.get(from))) {
      from++;
    }
    while (from < to && !isAClass(parts.get(to - 1)) && !parts.get(to - 1).strip().endsWith("}")) {
      to--;
    }
    return BrokenMembers.blanked(String.join("", parts.subList(0, from)))
        + String.join("", parts.subList(from, to));
  }

  private static boolean isAClass(String part) {
    return Syntax.ofMembers(part).members().stream().limit(1).anyMatch(ClassTree.class::isInstance);
  }

  /**
   * A name that JShell does not know may be in another class that is put back. If it is a class,
   * any error may follow from that.
   */
  private static List<CompileError> ownOnes(List<CompileError> errors) {
    return errors.stream()
            .anyMatch(
                it -> it.message().isUnknownName() && it.message().argument("kind").equals("class"))
        ? List.of()
        : errors.stream().filter(it -> !it.message().isUnknownName()).toList();
  }

  /** In the copy these might compile, as its classes see each other's private members. */
  private static String withoutBodiesOf(
      List<CompileError> errors, String classes, Map<String, List<CompileError>> lost) {
    Syntax syntax = Syntax.ofFile(classes);
    Splices bodies = new Splices();
    for (CompileError error : errors) {
      int at = error.in(classes).position();
      Predicate<Tree> holdsIt = it -> syntax.start(it) <= at && at < syntax.end(it);
      syntax.all(ClassTree.class).stream()
          .filter(type -> !type.getSimpleName().isEmpty())
          .flatMap(type -> type.getMembers().stream())
          .filter(holdsIt)
          .filter(member -> !Syntax.declaredBy(member).isEmpty())
          .reduce((outer, inner) -> inner)
          .ifPresent(member -> lost.putIfAbsent(syntax.fullName(member), List.of(error)));
      syntax.all(MethodTree.class).stream()
          .map(MethodTree::getBody)
          .filter(body -> body != null && holdsIt.test(body))
          .forEach(body -> bodies.replace(syntax.start(body), syntax.end(body), Uncompiled.BODY));
    }
    return bodies.applyTo(classes);
  }
}
