package breadcrumbs.source;

import breadcrumbs.exercise.Outcome;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * A learner's code as it stands at one moment.
 *
 * @param fragments the declarations in force, and the statements that ran, in order
 * @param uncompiled the full names, such as Till.total, whose newest definition did not compile,
 *     with the reasons
 * @param unresolved the names whose definition uses something that is not defined
 * @param lines the learner's line for each line of each compiled top-level class
 */
public record Program(
    List<Fragment> fragments,
    Map<String, List<CompileError>> uncompiled,
    Map<String, List<CompileError>> unresolved,
    Map<String, Map<Integer, Line>> lines) {

  /** The product's own classes that run a learner's code. */
  private static final List<String> CHECKING =
      List.of("Question", "Check", "Handout", "Tests", "Watch");

  /** Code that mentions one of these is there to be looked at, and sets nothing up. */
  private static final List<String> SHOWING =
      Stream.concat(
              CHECKING.stream(), Stream.of("ForestMap", "display", "printf", "println", "print"))
          .toList();

  /** Fragments that all compiled. */
  public static Program of(List<Fragment> fragments) {
    return new Program(fragments, Map.of(), Map.of(), Map.of());
  }

  /** For a function whose source is not to be had. */
  public static final Program NONE = of(List.of());

  /** The learner's line for a line of a stack trace. */
  public Optional<Line> lineOf(Outcome.Frame frame) {
    return lineOf(lines, frame.type(), frame.line());
  }

  /** The learner's innermost method that was running when a call ended. */
  public Optional<String> methodBehind(Outcome outcome) {
    return outcome.frames().stream()
        .filter(frame -> lineOf(frame).isPresent())
        .map(Outcome.Frame::method)
        .findFirst();
  }

  public static Optional<Line> lineOf(
      Map<String, Map<Integer, Line>> lines, String type, int line) {
    for (int end = type.length(); end > 0; end = type.lastIndexOf('$', end - 1)) {
      Map<Integer, Line> ofClass = lines.get(type.substring(0, end));
      if (ofClass != null) {
        return Optional.ofNullable(ofClass.get(line));
      }
    }
    return Optional.empty();
  }

  /**
   * The methods of this name or, failing those, the class that has it, or else those that hold one.
   * A part such as Chain.size is defined by its class.
   */
  public List<Fragment> definitionsOf(String name) {
    String function = firstName(name);
    List<Fragment> named = fragments.stream().filter(it -> it.names().contains(function)).toList();
    for (Fragment.Kind kind : List.of(Fragment.Kind.METHOD, Fragment.Kind.TYPE)) {
      if (named.stream().anyMatch(it -> it.kind() == kind)) {
        return named.stream().filter(it -> it.kind() == kind).toList();
      }
    }
    List<Fragment> holders =
        of(Fragment.Kind.TYPE).stream()
            .filter(it -> it.text().contains(function) && it.syntax().methods().contains(function))
            .toList();
    // An untouched starter may have been handed in beside the student's own class.
    List<Fragment> started =
        holders.stream()
            .filter(it -> !it.methodsCalled(function).allMatch(AnswerClasses::hasAStub))
            .toList();
    return started.isEmpty() ? holders : started;
  }

  /** The fragments of one kind. */
  public List<Fragment> of(Fragment.Kind kind) {
    return fragments.stream().filter(each -> each.kind() == kind).toList();
  }

  /** A function, and every declaration that it uses, however indirectly. */
  public List<Fragment> neededBy(String function) {
    return neededBy(definitionsOf(function));
  }

  /** These fragments, and every declaration that they use, in the program's order. */
  public List<Fragment> neededBy(Collection<Fragment> roots) {
    Set<Fragment> needed = Reach.from(roots, user -> fragments.stream().filter(user::uses));
    return fragments.stream().filter(needed::contains).toList();
  }

  /** The names that a fragment needs, with its own. */
  public List<String> namesNeededBy(Fragment root) {
    return neededBy(List.of(root)).stream()
        .flatMap(each -> each.names().stream())
        .distinct()
        .toList();
  }

  /**
   * What these fragments need, with the statements that may fill their variables.
   *
   * @param answers the functions that a statement only tries out, if it uses them
   */
  public List<Fragment> withSetUp(Collection<Fragment> roots, Collection<String> answers) {
    List<Fragment> needed = neededBy(roots);
    List<Fragment> stores = needed.stream().filter(Program::holdsValues).toList();
    List<String> tried = answers.stream().map(Program::firstName).toList();
    Program withoutVariables =
        of(fragments.stream().filter(it -> it.kind() != Fragment.Kind.VARIABLE).toList());
    Set<Fragment> all = new HashSet<>(needed);
    for (Fragment statement :
        stores.isEmpty() ? List.<Fragment>of() : of(Fragment.Kind.STATEMENT)) {
      List<Fragment> used = neededBy(List.of(statement));
      // What is done to one object is a trial of its class, and does not set that up.
      boolean setsUp =
          used.stream().anyMatch(it -> it.kind() == Fragment.Kind.VARIABLE && stores.contains(it))
              || !Collections.disjoint(withoutVariables.neededBy(List.of(statement)), stores);
      if (setsUp
          && statement.syntax().isSound()
          && used.stream()
              .allMatch(
                  each ->
                      Collections.disjoint(each.names(), tried)
                          && Collections.disjoint(each.mentions().keySet(), SHOWING))) {
        all.add(statement);
      }
    }
    return neededBy(all);
  }

  /** Whether a call of the function could start a check. */
  public boolean startsACheck(String function) {
    return !Collections.disjoint(namesUsedBy(function), CHECKING);
  }

  private static boolean holdsValues(Fragment declaration) {
    boolean isAVariable = declaration.kind() == Fragment.Kind.VARIABLE;
    return (isAVariable || declaration.kind() == Fragment.Kind.TYPE)
        && declaration.syntax().all(VariableTree.class).stream()
            .filter(it -> isAVariable || it.getModifiers().getFlags().contains(Modifier.STATIC))
            .anyMatch(it -> !isAConstant(it));
  }

  /** A text may name a file, which a statement can fill. */
  private static boolean isAConstant(VariableTree variable) {
    return variable.getModifiers().getFlags().contains(Modifier.FINAL)
        && variable.getInitializer() instanceof LiteralTree value
        && !(value.getValue() instanceof String);
  }

  /** Every name that a function, or anything that it needs, mentions but does not declare. */
  public Set<String> namesUsedBy(String function) {
    Set<String> names = new HashSet<>();
    for (Fragment each : neededBy(function)) {
      names.addAll(each.uses().methods());
      names.addAll(each.uses().values());
      each.syntax().all(MemberSelectTree.class).forEach(member -> names.add(Syntax.nameOf(member)));
      names.addAll(each.uses().afterADot());
    }
    return names;
  }

  /**
   * The function and what it calls, if their newest versions did not compile; the function first.
   */
  public List<String> brokenFor(String function) {
    Stream<String> used =
        uncompiled.isEmpty()
            ? Stream.of()
            : neededBy(function).stream()
                .flatMap(
                    each ->
                        Stream.concat(
                            each.uses().methods().stream(), each.uses().values().stream()))
                .sorted();
    return Stream.concat(Stream.of(function), used).filter(this::isBroken).toList();
  }

  public boolean isBroken(String name) {
    return !errorsOf(name).isEmpty();
  }

  /** The same, unless it is plainly another overload than this heading's that is broken. */
  public boolean isBroken(String name, String heading) {
    List<String> asked = Syntax.parameterTypes(heading);
    return errorsOf(name).stream().anyMatch(error -> !spares(error, name, asked));
  }

  private boolean spares(CompileError error, String name, List<String> asked) {
    Predicate<MethodTree> isNamed = it -> it.getName().contentEquals(name) && it.getBody() != null;
    Predicate<MethodTree> isAsked = isNamed.and(it -> Syntax.parameterTypes(it).equals(asked));
    List<String> inForce =
        definitionsOf(name).stream()
            .filter(
                it -> it.methodsCalled(name).filter(isAsked).anyMatch(own -> keptItsBody(own, it)))
            .map(it -> it.span().place())
            .toList();
    List<MethodTree> written = Syntax.ofFile(error.source()).all(MethodTree.class);
    Predicate<MethodTree> isMisspelt = it -> error.isAboutOneOf(Syntax.parameterTypes(it));
    return !inForce.isEmpty()
        && written.stream().anyMatch(isNamed.and(isAsked.or(isMisspelt).negate()))
        && written.stream().filter(isAsked).count()
            <= Collections.frequency(inForce, error.place());
  }

  private static boolean keptItsBody(MethodTree method, Fragment within) {
    return !within.text().startsWith(Uncompiled.BODY, within.syntax().start(method.getBody()));
  }

  /**
   * Why the newest version of a method or class did not compile. One in a class is not taken for a
   * namesake that is written elsewhere.
   */
  public List<CompileError> errorsOf(String name) {
    return new TreeMap<>(uncompiled)
        .entrySet().stream()
            .filter(it -> it.getKey().equals(name) || isTheOnlyOne(it.getKey(), name))
            .min(Comparator.comparingInt(it -> it.getKey().length()))
            .map(Map.Entry::getValue)
            .orElse(List.of());
  }

  /** Why the learner's innermost method was made to throw, if it was. */
  public List<CompileError> errorsBehind(Outcome outcome) {
    return outcome.frames().stream()
        .limit(1)
        .map(at -> "." + at.type().replace('$', '.') + "." + at.method())
        .flatMap(full -> uncompiled.keySet().stream().filter(name -> full.endsWith("." + name)))
        .max(Comparator.comparingInt(String::length))
        .map(uncompiled::get)
        .orElse(List.of());
  }

  private boolean isTheOnlyOne(String fullName, String name) {
    return fullName.endsWith("." + name)
        && definitionsOf(name).stream()
            .allMatch(it -> holds(it, fullName) || AnswerClasses.hasAStub(it.syntax().unit()));
  }

  private static boolean holds(Fragment type, String fullName) {
    return type.kind() == Fragment.Kind.TYPE && fullName.startsWith(type.names().get(0) + ".");
  }

  /** A full name without the classes that hold it. */
  public static String lastName(String fullName) {
    return fullName.substring(fullName.lastIndexOf('.') + 1);
  }

  /** Whether a full name is that of this method or class, or of something inside it. */
  public static boolean isOrIsIn(String fullName, String name) {
    return ("." + fullName + ".").contains("." + name + ".");
  }

  /** The classes that hold a member, from its full name; empty if none does. */
  public static String ownerOf(String fullName) {
    return fullName.substring(0, Math.max(0, fullName.lastIndexOf('.')));
  }

  /** The outermost class of a full name, or the name itself if it is in none. */
  public static String firstName(String fullName) {
    return fullName.split("\\.", 2)[0];
  }

  /** The full name of a member that did not compile, in a class that the function needs. */
  public Optional<String> brokenMemberFor(String function) {
    return neededBy(function).stream()
        .flatMap(type -> uncompiled.keySet().stream().filter(name -> holds(type, name)).sorted())
        .findFirst();
  }

  /** The same with more fragments at its end, in place of any that have their names. */
  public Program plus(List<Fragment> more) {
    Stream<Fragment> kept =
        fragments.stream()
            .filter(
                own -> more.stream().allMatch(it -> Collections.disjoint(it.names(), own.names())));
    return new Program(Stream.concat(kept, more.stream()).toList(), uncompiled, unresolved, lines);
  }

  public Program without(List<Fragment> some) {
    List<Fragment> rest = fragments.stream().filter(it -> !some.contains(it)).toList();
    return new Program(rest, uncompiled, unresolved, lines);
  }

  /** The same, once a class or method of this name has been put in. */
  public Program knowing(String name) {
    Map<String, List<CompileError>> rest = new HashMap<>(unresolved);
    rest.replaceAll(
        (user, errors) ->
            errors.stream()
                .filter(it -> !it.message().argument("name").equals(lastName(name)))
                .toList());
    rest.values().removeIf(List::isEmpty);
    rest.remove(name);
    return new Program(fragments, uncompiled, rest, lines);
  }
}
