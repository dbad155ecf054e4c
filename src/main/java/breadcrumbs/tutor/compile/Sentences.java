package breadcrumbs.tutor.compile;

import breadcrumbs.source.AnswerClasses;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.JavacMessage;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks an error's line of sentences.properties, and fills in javac's arguments. */
final class Sentences {
  private static final ResourceBundle TABLE =
      ResourceBundle.getBundle("breadcrumbs.tutor.compile.sentences");
  private static final Pattern GAP = Pattern.compile("\\{(\\w+)}");
  private static final Pattern PACKAGE = Pattern.compile("\\b([a-z]\\w*\\.)+(?=[A-Z])|\\w*\\$\\.");

  private static final Pattern CLASS_BEFORE_A_DOT = Pattern.compile("\\b[A-Z][a-z]\\w*\\.\\z");

  private static final Pattern STUB_ABOVE =
      Pattern.compile("throw new UnsupportedOperationException\\(.*\\);(\\s|//.*)*+\\z");
  private static final Pattern CHANGE = Pattern.compile("\\.?\\w+\\s*([-+*/]?=[^=]|\\+\\+|--)");
  private static final String BIG_NUMBER = "java\\.math\\.Big\\w+";

  private Sentences() {}

  /** Nothing if there is no such line, or if this javac did not give an argument that it needs. */
  static Optional<String> about(CompileError error) {
    JavacMessage message = error.message();
    return Stream.of(message.code() + "/" + circumstance(error), message.code())
        .filter(TABLE::containsKey)
        .map(key -> GAP.matcher(TABLE.getString(key)))
        .filter(
            gaps -> gaps.results().allMatch(gap -> message.arguments().containsKey(gap.group(1))))
        .findFirst()
        .map(gaps -> gaps.replaceAll(gap -> Matcher.quoteReplacement(filling(gap.group(1), error))))
        .map(sentence -> sentence.replaceFirst("^this", "This"));
  }

  /** A method is named with the class in front of its dot: "No version of of" says little. */
  private static String filling(String gap, CompileError error) {
    Matcher owner =
        CLASS_BEFORE_A_DOT
            .matcher(error.source())
            .region(0, Math.min(error.position() + 1, error.source().length()));
    boolean isACall = gap.equals("name") && error.message().code().startsWith("cant.apply");
    String value = error.message().argument(gap);
    // Among the bounds are the type variables that javac was trying to fill in.
    boolean areBounds = error.message().argument("cause").equals("bounds");
    return (isACall && owner.find() ? owner.group() : "")
        + plain(areBounds ? value.replaceFirst("^([A-Z],)+", "") : value);
  }

  /** Types as a learner writes them. */
  static String plain(String types) {
    return PACKAGE
        .matcher(types)
        .replaceAll("")
        .replace(",", ", ")
        .replace("<nulltype>", "null")
        .replaceAll("<anonymous .*>", "this class without a name")
        .replaceAll("capture#\\d+ of ", "");
  }

  private static String circumstance(CompileError error) {
    JavacMessage message = error.message();
    return switch (message.code()) {
      case "prob.found.req" -> mismatch(error);
      case "operator.cant.be.applied.1" -> operands(error);
      case "cant.apply.symbol", "cant.apply.symbols" -> call(error);
      case "already.defined" -> hidesAParameter(error) ? "parameter" : message.argument("kind");
      case "ref.ambiguous" -> message.argument("kind").equals("method") ? "" : "imports";
      case "abstract.cant.be.instantiated" ->
          message
                  .argument("type")
                  .matches("java\\.util\\.\\w*(Set|List|Queue|Deque|Map|Collection)")
              ? "collection"
              : "";
      case "does.not.override.abstract" ->
          message.argument("type").equals(message.argument("owner"))
              ? "own"
              : message.argument("name").equals("compareTo(java.lang.Object)") ? "raw" : "";
      case "cant.ref.non.effectively.final.var" -> isChanged(error) ? "changed" : "";
      case "report.access" ->
          LibraryClasses.methodsOf(message.argument("owner")).contains(message.argument("name"))
              ? "accessor"
              : error.source().startsWith("new ", error.position())
                  ? "constructor"
                  : isChanged(error) ? "changed" : isInASubclass(error) ? "subclass" : "";
      case "unreported.exception.need.to.catch.or.throw" ->
          error.line().text().matches(".*\\bthrow\\s+[A-Z]\\w*\\s*\\(.*") ? "new" : "";
      case "non-static.cant.be.ref" -> withoutAnObject(error);
      case "cant.assign.val.to.var" -> isInAShortConstructor(error) ? "record" : "";
      case "void.not.allowed.here" -> error.line().text().contains("assertThrows(") ? "thrown" : "";
      case "unreachable.stmt" ->
          STUB_ABOVE.matcher(error.source()).region(0, error.position()).find()
              ? "stub"
              : error.line().text().contains(AnswerClasses.STUB_START) ? "last" : "";
      default -> message.argument("cause");
    };
  }

  private static boolean isInASubclass(CompileError error) {
    return parentsAround(error).anyMatch(plain(error.message().argument("owner"))::equals);
  }

  private static Stream<String> parentsAround(CompileError error) {
    Syntax cell = Syntax.ofMembers(error.source());
    return cell.members().stream()
        .filter(it -> cell.surrounds(it, error.position()))
        .flatMap(Syntax::parentsIn);
  }

  private static boolean isChanged(CompileError error) {
    return CHANGE.matcher(error.source().substring(error.position())).lookingAt();
  }

  private static String withoutAnObject(CompileError error) {
    if (error.source().startsWith("new ", error.position())) {
      return "inner";
    }
    if (error.message().argument("name").matches("this|super")) {
      return "this";
    }
    return parentsAround(error)
            .anyMatch(it -> error.source().startsWith(it + ".", error.position() - it.length()))
        ? "parent"
        : "";
  }

  /**
   * javac adds a call of super() to a constructor, or to a class that has none, and points there.
   */
  private static String call(CompileError error) {
    JavacMessage message = error.message();
    if (message.argument("name").matches("print(ln)?")
        && message.argument("given").contains(",")
        && error.source().startsWith("out.", error.position() - "out".length())) {
      return "printing";
    }
    if (message.argument("name").equals("Object") && error.line().text().contains("super")) {
      return "no.parent";
    }
    if (!message.argument("given").isEmpty()) {
      return message.code().endsWith("s")
          ? needsALambda(message) ? "lambda" : ""
          : message.argument("takes").isEmpty() ? "takes.none" : "";
    }
    return error
            .source()
            .substring(error.position())
            .matches("(?s)(\\{|((public|private|static|final|abstract) )*class ).*")
        ? "super"
        : "given.none";
  }

  /** The parser gives it the record's components, which stand above it, for parameters. */
  private static boolean isInAShortConstructor(CompileError error) {
    Syntax cell = Syntax.ofMembers(error.source());
    return cell.all(MethodTree.class).stream()
        .filter(it -> cell.surrounds(it, error.position()))
        .anyMatch(it -> it.getParameters().stream().anyMatch(p -> cell.start(p) < cell.start(it)));
  }

  private static boolean hidesAParameter(CompileError error) {
    Syntax cell = Syntax.ofMembers(error.source());
    return cell.all(MethodTree.class).stream()
        .filter(it -> it.getBody() != null && cell.start(it.getBody()) < error.position())
        .filter(it -> error.position() < cell.end(it))
        .flatMap(it -> it.getParameters().stream())
        .anyMatch(it -> it.getName().contentEquals(error.message().argument("name")));
  }

  /** javac points at an assignment's sign, and at the start or the operator of any other value. */
  private static String mismatch(CompileError error) {
    JavacMessage message = error.message();
    String source = error.source();
    if (message.argument("cause").equals("missing.value")
        && !source.startsWith("return", error.position())) {
      return "lambda.end";
    }
    if (!message.argument("cause").equals("inconvertible")) {
      return message.argument("cause");
    }
    if (message.argument("needed").equals("boolean") && source.startsWith("=", error.position())) {
      return "assignment";
    }
    if (needsALambda(message) && !source.startsWith("new ", error.position())) {
      return "lambda";
    }
    if (message.argument("needed").matches(BIG_NUMBER)
        && message.argument("found").matches("int|long")) {
      return "big";
    }
    if (message.argument("needed").equals(Throwable.class.getName())) {
      return "thrown";
    }
    if (message.argument("found").equals(message.argument("needed"))) {
      return "namesakes";
    }
    if (message.argument("found").equals("void")) {
      return "void";
    }
    String before =
        source.substring(source.lastIndexOf('\n', error.position() - 1) + 1, error.position());
    return before.matches("\\s*return [^(\\[]*") && !error.line().text().contains("?")
        ? "returned"
        : "inconvertible";
  }

  private static boolean needsALambda(JavacMessage message) {
    return LibraryClasses.of(message.argument("needed"))
            .filter(type -> type.isAnnotationPresent(FunctionalInterface.class))
            .isPresent()
        && LibraryClasses.of(message.argument("found")).filter(Class::isInterface).isEmpty();
  }

  private static String operands(CompileError error) {
    JavacMessage message = error.message();
    String sign = message.argument("sign");
    if (Stream.of("first", "second").anyMatch(it -> message.argument(it).matches(BIG_NUMBER))) {
      return "big";
    }
    if (List.of("<", "<=", ">", ">=").contains(sign)) {
      String first = message.argument("first");
      boolean areObjects =
          first.matches("[\\w$.]*\\b[A-Z]\\w*") && first.equals(message.argument("second"));
      return first.equals("boolean") ? "chain" : areObjects ? "objects" : "";
    }
    if (!List.of("&&", "||").contains(sign)) {
      return "";
    }
    if (error.line().text().strip().matches("case [^:>]*\\|\\|.*")) {
      return "case";
    }
    return error
            .source()
            .substring(error.position() + sign.length())
            .matches("(?s)[^;{&|=<>!)]*=[^=].*")
        ? "assignment"
        : "logic";
  }
}
