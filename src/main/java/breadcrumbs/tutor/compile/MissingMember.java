package breadcrumbs.tutor.compile;

import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.JavacMessage;
import breadcrumbs.source.Program;
import breadcrumbs.source.Spelling;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Explains a name after a dot that the type before the dot does not have. */
final class MissingMember {
  /** What other types and other languages call a method, and what it may be called here. */
  private static final Map<String, List<String>> SYNONYMS =
      Map.of(
          "length", List.of("size"),
          "size", List.of("length"),
          "append", List.of("add"),
          "push", List.of("add"),
          "put", List.of("add"),
          "add", List.of("put"),
          "get", List.of("charAt"),
          "pop", List.of("poll"),
          "has", List.of("contains", "containsKey"),
          "contains", List.of("containsKey"));

  private static final Pattern UNTYPED_LAMBDA =
      Pattern.compile("comparing\\w*\\(\\s*\\(?(\\w+)\\)?\\s*->[^;{]*?\\.(reversed|thenComparing)");

  private static final String UNNAMED = "What stands before the dot";

  private MissingMember() {}

  static String explain(CompileError error, Program program) {
    JavacMessage message = error.message();
    String name = message.argument("name");
    String owner = message.argument("owner");
    String kind = message.argument("kind").replace("variable", "field");
    String lacks = " has no " + kind + " called " + name + ". ";
    if (owner.endsWith("[]")) {
      return "An array"
          + lacks
          + "Its size is .length, with no brackets, and its elements are [0], [1] and so on.";
    }
    String type =
        owner.isEmpty() ? UNNAMED : Sentences.plain(owner).replaceAll("<.*>(?=\\.)|<.*", "");
    if (type.equals("Object") && isInAnUntypedLambda(error)) {
      return type
          + lacks
          + "When another call follows, as reversed() does, Java cannot work out the type of a lambda's parameter. Write it in front, as in (String s) -> s.length().";
    }
    List<String> methods =
        LibraryClasses.of(owner).isPresent()
            ? LibraryClasses.methodsOf(owner)
            : ownMethods(type, program);
    if (!kind.equals("method") && methods.contains(name)) {
      return name
          + (kind.equals("class")
              ? " is a method, not a class. Leave out new."
              : " is a method, so it needs round brackets: " + name + "().");
    }
    String bare = name.replaceFirst("^[gs]et(?=[A-Z])", "");
    String property = methods.stream().filter(bare::equalsIgnoreCase).findFirst().orElse(bare);
    if (name.startsWith("set") && methods.contains(property) && !owner.isEmpty()) {
      return type + lacks + "To get one with another " + property + ", make a new " + type + ".";
    }
    if (LibraryClasses.of(owner).filter(Collection.class::isAssignableFrom).isPresent()
        && List.of("get", "set", "indexOf", "subList", "sort").contains(name)) {
      return type
          + lacks
          + "Only a List numbers its elements. For one element, write .iterator().next(); for all of them, use a for loop; or copy it with new ArrayList<>(…).";
    }
    return type
        + lacks
        + Stream.concat(Stream.of(property), SYNONYMS.getOrDefault(name, List.of()).stream())
            .filter(each -> !each.equals(name) && methods.contains(each))
            .findFirst()
            .or(() -> Spelling.nearest(name, methods.stream()))
            .map(each -> each + "()")
            .or(() -> Spelling.nearest(name, LibraryClasses.fieldsOf(owner)))
            .map(meant -> "Did you mean " + meant + "?")
            .orElse("Check the spelling, and the type of what stands before the dot.");
  }

  private static boolean isInAnUntypedLambda(CompileError error) {
    return UNTYPED_LAMBDA
        .matcher(error.source())
        .results()
        .anyMatch(it -> it.start(1) < error.position() && error.position() < it.end());
  }

  /** A record's components are its methods too. */
  private static List<String> ownMethods(String type, Program program) {
    return program.of(Fragment.Kind.TYPE).stream()
        .flatMap(fragment -> fragment.syntax().all(ClassTree.class).stream())
        .filter(each -> type.equals(UNNAMED) || ("." + type).endsWith("." + each.getSimpleName()))
        .flatMap(
            each ->
                each.getMembers().stream()
                    .filter(
                        member ->
                            member instanceof MethodTree || each.getKind() == Tree.Kind.RECORD))
        .map(Syntax::declaredBy)
        .toList();
  }
}
