package breadcrumbs.tutor;

import breadcrumbs.run.JavaListing;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Code that cannot do what it was plainly written to do. It is asked only about a failing run. */
record CodeClues(Clues clues, TypedCode code) {

  Optional<Blame> find() {
    return neverEqual().or(this::changedCopy);
  }

  /** A set or a map whose keys are compared by identity. */
  private Optional<Blame> neverEqual() {
    return clues.own(VariableTree.class).stream()
        .filter(
            each -> code.isA(code.type(each), Set.class) || code.isA(code.type(each), Map.class))
        .filter(each -> each.getInitializer() != null && code.holds(code.type(each)) != null)
        .filter(each -> lacksEquals(code.holds(code.type(each))))
        .findFirst()
        .map(
            each ->
                clues.blame(
                    each,
                    "What "
                        + each.getName()
                        + " holds has no equals and hashCode of its own, so each new one counts as different, even with the same contents."));
  }

  private boolean lacksEquals(TypeMirror type) {
    Element kind = code.types().asElement(type);
    return type.getKind() == TypeKind.ARRAY
        || clues.own(ClassTree.class).stream()
            .filter(each -> each.getKind() == Tree.Kind.CLASS && each.getExtendsClause() == null)
            .filter(each -> Objects.equals(code.element(each), kind))
            .anyMatch(
                each ->
                    !each.getMembers().stream()
                        .map(JavaListing::nameOf)
                        .toList()
                        .containsAll(List.of("equals", "hashCode")));
  }

  /** A parameter that is given a new value, which nothing then reads. */
  private Optional<Blame> changedCopy() {
    for (MethodTree method : clues.own(MethodTree.class)) {
      for (VariableTree parameter : method.getParameters()) {
        List<IdentifierTree> uses = code.usesOf(parameter);
        Optional<Tree> last =
            uses.stream()
                .reduce((earlier, later) -> later)
                .flatMap(
                    use ->
                        code.around(use)
                            .filter(ExpressionStatementTree.class::isInstance)
                            .findFirst());
        if (last.orElse(null) instanceof ExpressionStatementTree statement
            && uses.contains(TypedCode.changed(statement.getExpression()))
            && code.around(statement).noneMatch(TypedCode::isLoop)) {
          return Optional.of(
              clues.blame(
                  statement,
                  "This changes only "
                      + method.getName()
                      + "'s own copy of "
                      + parameter.getName()
                      + ". The variable that was passed in stays as it was."));
        }
      }
    }
    return Optional.empty();
  }
}
