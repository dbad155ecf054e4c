package breadcrumbs.source;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;

/**
 * The calls of a program's own methods, told without types, since the code may not compile. A call
 * on another object may be the library's, so it does not count.
 *
 * @param classes the simple names that may stand before such a call
 */
public record OwnCalls(List<String> classes) {

  /** Each ends in the method's name: f, this.f, Work.f, this::f or Work::f. */
  public List<ExpressionTree> in(Tree code) {
    return Stream.concat(
            Syntax.all(MethodInvocationTree.class, code).stream()
                .map(MethodInvocationTree::getMethodSelect),
            Syntax.all(MemberReferenceTree.class, code).stream())
        .filter(this::isOwn)
        .toList();
  }

  /** These methods, and those of the others that they lead to. */
  public List<MethodTree> reachedFrom(List<MethodTree> methods, List<MethodTree> others) {
    return List.copyOf(
        Reach.from(
            methods,
            caller -> {
              List<String> called = in(caller).stream().map(Syntax::nameOf).toList();
              return others.stream().filter(it -> called.contains(Syntax.declaredBy(it)));
            }));
  }

  private boolean isOwn(ExpressionTree name) {
    String before =
        Syntax.nameOf(
            name instanceof MemberReferenceTree reference
                ? reference.getQualifierExpression()
                : name instanceof MemberSelectTree member ? member.getExpression() : null);
    return name instanceof IdentifierTree || before.equals("this") || classes.contains(before);
  }
}
