package breadcrumbs.master;

import breadcrumbs.exercise.Input;
import breadcrumbs.run.BrakeFitter;
import breadcrumbs.run.Javac;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Passage;
import breadcrumbs.run.Runner;
import breadcrumbs.tutor.Examiner;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Makes a solution self-contained, so that it can take the place of a student's wrong helper. */
final class StandIns {
  private static final int SECONDS = 60;

  private StandIns() {}

  /** Nothing unless the copy compiles and gives the solution's answers. */
  static Optional<String> of(AnswerKey key, List<String> functions) {
    Passage solution = key.heading.passage();
    if (solution.kind() != Passage.Kind.METHOD
        || !key.heading.tree().getTypeParameters().isEmpty()) {
      return Optional.empty();
    }
    List<Passage> needed =
        new Needs(key.listing.passages()).withSetUp(List.of(solution), functions);
    String imports = Members.imports(needed, key.listing.of(Passage.Kind.IMPORT));
    String members =
        Members.once(needed).stream()
            .sorted(Comparator.comparing(each -> each != solution))
            .map(Members::of)
            .collect(Collectors.joining("\n"));
    Map<String, byte[]> classes =
        BrakeFitter.fit(
            Javac.compile(Map.of("Copy", imports + "class Copy {\n" + members + "\n}")).classes());

    Runner runner = new LocalRunner(new Desk(), SECONDS);
    runner.load(classes);
    List<Input> inputs = key.visible();
    boolean works =
        !classes.isEmpty()
            && Examiner.examine(
                    key.marked(List.of()).inputs(1, random -> inputs),
                    runner.callee(new Runner.Target(List.of("Copy"), key.heading.name(), false)),
                    1)
                .passed();
    return works ? Optional.of(imports + members) : Optional.empty();
  }
}
