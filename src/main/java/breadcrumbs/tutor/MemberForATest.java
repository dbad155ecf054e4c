package breadcrumbs.tutor;

import breadcrumbs.exercise.TestSuite;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.run.junit.SuiteBuild;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.JavacMessage;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.source.Spelling;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.compile.CompileErrors;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Words an error in a teacher's test as what the learner's class lacks, since the test is right.
 */
record MemberForATest(CompileError error, String type, Program program, TestSuite suite) {

  Feedback feedback(String score) {
    JavacMessage message = error.message();
    String name = message.argument("name");
    String member = message.text().contains("constructor") ? "the constructor of " + name : name;
    String lack =
        "A test does not fit your %s. Look at the types, parameters and modifiers of what it uses. Java says: %s."
            .formatted(
                type,
                message
                    .text()
                    .lines()
                    .limit(2)
                    .map(String::strip)
                    .collect(Collectors.joining(": ")));
    if (message.isUnknownName()) {
      lack =
          "The tests need a %s called %s, and there is none."
              .formatted(message.argument("kind").replace("variable", "field or constant"), name);
    } else if (message.code().startsWith("cant.apply.symbol")) {
      lack =
          "The tests give `%s` other arguments than it takes. Look at its parameters."
              .formatted(member);
    } else if (message.code().equals("does.not.override.abstract")) {
      lack = "The tests count on `%s`, and it is missing or has no body.".formatted(name);
    } else if (message.code().equals("report.access")) {
      lack =
          "The tests use %s, which is %s. Make it public."
              .formatted(name, message.argument("access"));
    }
    Optional<Blame> noConstructor = CompileErrors.constructorWithAType(error, program);
    return Feedback.of(
        type,
        Kind.LACKS_A_MEMBER,
        message.isUnknownName() ? misspelling(name) : noConstructor,
        (noConstructor.isPresent() ? "" : SuiteBuild.plain(lack) + " ")
            + "A test says `%s`. %s".formatted(error.line().text().strip(), score));
  }

  /** A member that no test uses, and whose name is nearly the one that is needed. */
  private Optional<Blame> misspelling(String name) {
    Set<String> tested = Syntax.ofMembers(suite.source()).mentions().keySet();
    boolean isAMethod = error.message().argument("kind").equals("method");
    Map<String, Line> own = new HashMap<>();
    for (Fragment fragment : program.definitionsOf(type)) {
      Syntax syntax = fragment.syntax();
      for (Tree member :
          syntax.all(ClassTree.class).stream()
              .flatMap(it -> it.getMembers().stream())
              .filter(it -> it instanceof MethodTree == isAMethod)
              .toList()) {
        String declared = Syntax.declaredBy(member);
        own.put(declared, fragment.lineAt(fragment.text().indexOf(declared, syntax.start(member))));
      }
    }
    return Spelling.nearest(name, own.keySet().stream().filter(it -> !tested.contains(it)).sorted())
        .map(
            near ->
                new Blame(
                    own.get(near),
                    "This is spelt `" + near + "`, and the tests say `" + name + "`."));
  }
}
