package breadcrumbs.master;

import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.MasterFlaw;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.MethodTree;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The code that stays with the teacher though no marker hides it: the questions, the wrong
 * functions, whatever only those use, and any code that uses one of these.
 */
public final class TeacherOnlyCode {
  private final Master master;
  private final List<CodeQuestion> questions;
  private final Program all;
  private final Set<Fragment> secret = new HashSet<>();

  TeacherOnlyCode(Master master) {
    this.master = master;
    this.questions = master.questions(CodeQuestion.class);
    this.all =
        Program.of(master.cells().stream().flatMap(cell -> cell.fragments().stream()).toList());
    List<Fragment> stated = where(this::statesAQuestion);
    List<Fragment> usedByQuestions = all.neededBy(stated);
    List<Fragment> given =
        all.neededBy(where(it -> isForStudents(it) || isGiven(it, stated, usedByQuestions)));
    usedByQuestions.stream().filter(it -> it.kind() != Fragment.Kind.IMPORT).forEach(secret::add);
    all.withSetUp(given, master.functions()).forEach(secret::remove);
    Set<Fragment> core = Set.copyOf(secret);
    secret.addAll(where(it -> !Collections.disjoint(all.neededBy(List.of(it)), core)));
    given.stream().filter(this::isAMistake).findFirst().ifPresent(TeacherOnlyCode::refuseMistake);
  }

  private List<Fragment> where(Predicate<Fragment> test) {
    return all.fragments().stream().filter(test).toList();
  }

  private MasterCell cellOf(Fragment fragment) {
    return master.cells().stream()
        .filter(cell -> cell.fragments().contains(fragment))
        .findAny()
        .orElseThrow();
  }

  private static void refuseMistake(Fragment mistake) {
    throw MasterFlaw.of(
            "The wrong function %s would be handed out, since it is a solution or a rule, or one of"
                + " those calls it. Give the mistake a method of its own.",
            mistake.names().get(0))
        .in(mistake.span().place());
  }

  private boolean statesAQuestion(Fragment fragment) {
    return isAMistake(fragment)
        || master.tests().stream().anyMatch(tests -> fragment.names().contains(tests.name()))
        || !cellOf(fragment).questions().isEmpty()
        || (fragment.mentions().containsKey("Question")
            && fragment.mentions().containsKey("about"));
  }

  private boolean isAMistake(Fragment fragment) {
    return questions.stream()
        .anyMatch(it -> !Collections.disjoint(fragment.names(), it.wrongFunctions()));
  }

  private boolean isForStudents(Fragment fragment) {
    return questions.stream()
        .anyMatch(it -> fragment == it.solution() || it.judges().contains(fragment));
  }

  /** A method that no question uses, or a declaration that the story names as code. */
  private boolean isGiven(
      Fragment fragment, List<Fragment> stated, List<Fragment> usedByQuestions) {
    if (fragment.names().isEmpty()
        || !Collections.disjoint(all.neededBy(List.of(fragment)), stated)) {
      return false;
    }
    String quoted = "(?s).*`\\Q" + fragment.names().get(0) + "\\E[`(.].*";
    return (fragment.kind() != Fragment.Kind.VARIABLE && !usedByQuestions.contains(fragment))
        || master.cells().stream().anyMatch(cell -> !cell.isCode() && cell.text().matches(quoted));
  }

  public boolean holds(Fragment fragment) {
    return secret.contains(fragment);
  }

  /** Whether it is held, or else markers hide it. */
  public boolean withholds(Fragment fragment) {
    return holds(fragment) || cellOf(fragment).hides(fragment);
  }

  /** The declarations that the students get, other than those that they write. */
  public List<Fragment> given() {
    return where(it -> isHandedOut(it) && hasNoSolution(it, it.codeStart(), it.span().end()));
  }

  private boolean hasNoSolution(Fragment fragment, int from, int to) {
    return cellOf(fragment).solutions().stream().noneMatch(region -> region.overlaps(from, to));
  }

  /** Of those, of the statements that set them up, and of the given methods of other classes. */
  public List<Integer> givenDigests() {
    List<Fragment> setUp = where(it -> it.kind() == Fragment.Kind.STATEMENT && !withholds(it));
    List<Fragment> whole = given();
    Stream<Integer> methods =
        where(it -> it.kind() == Fragment.Kind.TYPE && isHandedOut(it) && !whole.contains(it))
            .stream()
            .flatMap(this::givenMethodsIn);
    return Stream.concat(
            Stream.concat(whole.stream(), setUp.stream()).map(Fragment::digest), methods)
        .toList();
  }

  private Stream<Integer> givenMethodsIn(Fragment type) {
    Syntax syntax = type.syntax();
    int shift = type.span().start();
    return syntax.all(MethodTree.class).stream()
        .filter(it -> hasNoSolution(type, shift + syntax.start(it), shift + syntax.end(it)))
        .map(syntax::digest);
  }

  public List<String> givenNames() {
    return namesOf(given()).toList();
  }

  /** Whether the students get a declaration, if only as a stub. */
  private boolean isHandedOut(Fragment fragment) {
    return !fragment.names().isEmpty() && !withholds(fragment);
  }

  /** The declarations that every student starts with, stubs included, as a class that parses. */
  String handedOut() {
    Stream<Fragment> blanked =
        where(it -> isHandedOut(it) || questions.stream().anyMatch(asked -> asked.solution() == it))
            .stream()
            .map(
                it ->
                    Fragment.given(
                        it.kind(),
                        it.names().get(0),
                        "",
                        cellOf(it).blanked(it::equals, questions)))
            .filter(it -> it.syntax().isSound());
    return new ClassText("Handout", all, blanked.toList()).text();
  }

  /** The names of the declarations that the students do not get. */
  public List<String> withheld() {
    return namesOf(where(this::withholds))
        .filter(name -> !master.functions().contains(name))
        .toList();
  }

  private static Stream<String> namesOf(List<Fragment> fragments) {
    return fragments.stream().flatMap(it -> it.names().stream()).distinct();
  }
}
