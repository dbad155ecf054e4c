package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Input;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.repair.MutantRunner;
import breadcrumbs.tutor.repair.Mutants;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.repair.Switches;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the first step of the failing call at which an edit makes a difference. */
record Probe(Slots slots, String function, MutantRunner runner, Input failing) {
  private static final int MAX_VARIABLES = 3;
  private static final int MAX_LENGTH = 120;

  /**
   * One step.
   *
   * @param visit which run of the edit's line it is
   * @param sentence what the code came to there, after a space; or nothing
   */
  record Step(int visit, String sentence) {
    static final Step FIRST = new Step(1, "");
  }

  Step firstDifference(Edit edit) {
    TypedCode code = slots.code();
    Tree value = edit.value();

    if (value == null
        || value instanceof LiteralTree
        || !code.type(value).getKind().isPrimitive()
        || !Shapes.isPure(value)) {
      return Step.FIRST;
    }
    String state =
        Syntax.all(IdentifierTree.class, value).stream()
            .filter(each -> code.element(each) instanceof VariableElement && each != value)
            .flatMap(this::describe)
            .distinct()
            .limit(MAX_VARIABLES)
            .collect(Collectors.joining(" and "));
    String old = "(" + code.text(value) + ")";
    String quote = code.type(value).getKind() == TypeKind.CHAR ? "'" : "";
    String words =
        "\"%s it came to %s\" + %s + \"%2$s.\""
            .formatted(state.isEmpty() ? "In this call," : "When " + state + ",", quote, old);
    String look =
        "(%s.look(%s != (%s), %s) ? %2$s : %2$s)"
            .formatted(Switches.class.getName(), old, edit.replacement(), words);
    Mutants probed = Mutants.of(slots, function, List.of(Edit.probe(code, value, look)));
    runner.allowALastLook();
    runner.run(probed, probed.edits(), List.of(failing));
    return runner
        .noted("seen", String.class)
        .filter(seen -> !seen.isEmpty())
        .map(seen -> seen.split(" ", 2))
        .map(
            seen ->
                new Step(
                    Integer.parseInt(seen[0]), seen[1].length() > MAX_LENGTH ? "" : " " + seen[1]))
        .orElse(Step.FIRST);
  }

  /** Part of a string literal, for a variable whose value reads well. */
  private Stream<String> describe(IdentifierTree variable) {
    TypeMirror type = slots.code().type(variable);
    String quote =
        slots.code().isA(type, String.class) ? "\\\"" : type.getKind() == TypeKind.CHAR ? "'" : "";
    return type.getKind().isPrimitive() || slots.code().isA(type, Record.class) || !quote.isEmpty()
        ? Stream.of(variable + " was " + quote + "\" + " + variable + " + \"" + quote)
        : Stream.empty();
  }
}
