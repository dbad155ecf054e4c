package breadcrumbs.run.jshell;

import breadcrumbs.source.BrokenMembers;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Span;
import breadcrumbs.source.JavacMessage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;

/** What JShell has against a snippet, at the places in the learner's cell. */
record SnippetErrors(JShell shell, Snippet snippet, Fragment fragment) {

  List<CompileError> all() {
    List<CompileError> errors = new ArrayList<>();
    shell
        .diagnostics(snippet)
        .filter(Diag::isError)
        .forEach(
            each ->
                errors.add(
                    error(
                        Math.max(0, each.getPosition() - indent()),
                        JavacMessage.of(each.getCode(), each::getMessage))));
    // javac objects to a map's key as an index before it sees that there is no array.
    errors.sort(Comparator.comparing(it -> !it.message().code().equals("array.req.but.found")));
    errors.addAll(unknownNames());
    List<CompileError> others = errors.stream().filter(it -> !wouldWait(it)).toList();
    List<CompileError> own = others.stream().filter(it -> !followsFromAnother(it)).toList();
    return own.isEmpty() || others.size() == errors.size() ? errors : own;
  }

  /** javac takes an unknown class for any type, or before a dot for a package. */
  private static boolean followsFromAnother(CompileError error) {
    return error.message().text().contains("<any>")
        || error.message().code().equals("doesnt.exist");
  }

  /** But for the other errors, JShell would have waited for what a body takes from further down. */
  private boolean wouldWait(CompileError error) {
    Span span = fragment.span();
    return error.message().isUnknownName()
        && error.position() > span.start() + fragment.text().indexOf('{')
        && !error.source().startsWith(".", error.position())
        && BrokenMembers.declaredIn(span.source().substring(span.end()))
            .anyMatch(error.message().argument("name")::equals);
  }

  /** JShell words these as "variable total" or "method sum(int)", and gives no position. */
  List<CompileError> unknownNames() {
    if (!(snippet instanceof DeclarationSnippet declaration)) {
      return List.of();
    }
    return shell
        .unresolvedDependencies(declaration)
        .map(JavacMessage::ofUnresolved)
        .map(
            message ->
                error(
                    fragment
                        .syntax()
                        .firstUnknownUse(
                            message.argument("name"), message.argument("kind").equals("method")),
                    message))
        .toList();
  }

  private CompileError error(long position, JavacMessage message) {
    Span span = fragment.span();
    return new CompileError(span.place(), span.source(), span.start() + (int) position, message);
  }

  private int indent() {
    return snippet.source().length() - snippet.source().stripLeading().length();
  }
}
