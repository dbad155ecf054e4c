package breadcrumbs.master.release;

import breadcrumbs.exercise.MethodRules;
import breadcrumbs.master.Master;
import breadcrumbs.master.MasterCell;
import breadcrumbs.master.TeacherOnlyCode;
import breadcrumbs.source.Fragment;
import com.sun.source.tree.AssertTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a teacher which of their code the students get, and which of it earns no marks. */
final class WhatIsHandedOut {
  private static final int MAX_LEFT = 10;

  private WhatIsHandedOut() {}

  static List<String> of(Master master, Set<String> files) {
    TeacherOnlyCode secrets = master.secrets();
    List<String> lines = new ArrayList<>();
    List<String> given = secrets.givenNames();
    List<String> withheld = secrets.withheld();
    list("Students are given: ", Stream.concat(given.stream(), files.stream()), lines);
    list(
        "Kept from them: ",
        Stream.concat(
            withheld.stream(),
            master.data().files().keySet().stream().filter(it -> !files.contains(it))),
        lines);
    list(
        "Left beside the master, since no cell names them: ",
        master.data().unnamed().stream().limit(MAX_LEFT),
        lines);
    MethodRules rules = master.commonRules();
    list(
        "Barred from every answer, unless a question says .allowing(\"Forest\") or the like: ",
        rules.barred().stream().filter(it -> !rules.allowed().contains(it)),
        lines);
    for (MasterCell cell : master.cells()) {
      cell.fragments().stream()
          .filter(it -> it.kind() == Fragment.Kind.METHOD)
          .map(it -> it.names().get(0))
          .filter(name -> !master.functions().contains(name))
          .filter(name -> !given.contains(name) && !withheld.contains(name))
          .map(name -> name + ", in " + cell.place() + ", is left blank, but has no Question.")
          .forEach(lines::add);
      if (cell.fragments().stream()
          .filter(it -> it.kind() == Fragment.Kind.STATEMENT)
          .filter(secrets::withholds)
          .anyMatch(it -> !it.syntax().all(AssertTree.class).isEmpty())) {
        lines.add(
            "The asserts in %s are left out, and earn no marks. Use hiddenExample(...) for that."
                .formatted(cell.place()));
      }
    }
    return lines;
  }

  private static void list(String heading, Stream<String> names, List<String> lines) {
    names
        .reduce((first, next) -> first + ", " + next)
        .ifPresent(all -> lines.add(heading + all + "."));
  }
}
