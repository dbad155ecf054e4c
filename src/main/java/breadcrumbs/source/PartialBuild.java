package breadcrumbs.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Compiles files, taking out each member that does not compile, so that it costs only what needs
 * it. A method whose body is taken out throws, as in JShell. Every line stays where it was.
 */
public final class PartialBuild {
  private static final int MAX_ROUNDS = 30;
  private static final String LACKS_A_METHOD = "does.not.override.abstract";

  /**
   * A member that was taken out.
   *
   * @param names its own full name, and those of its methods
   * @param bodyLine the line that now throws; 0 if all of it is gone
   * @param cause an error whose place is the name of one of the files
   */
  public record Removal(String file, List<String> names, int bodyLine, CompileError cause) {}

  private final Map<String, String> originals;
  private final Map<String, String> files;
  private final List<Removal> removals = new ArrayList<>();
  private Javac.Output output;
  private boolean isFirstRound = true;

  /**
   * It compiles on the caller's thread, where the marker can see the time that it takes. The
   * originals are what errors quote.
   */
  public PartialBuild(
      Map<String, String> files,
      Map<String, String> originals,
      Map<String, List<CompileError>> gone) {
    this.originals = originals;
    this.files = new LinkedHashMap<>(files);
    gone.forEach((name, errors) -> removals.add(new Removal("", List.of(name), 0, errors.get(0))));
    output = Javac.compile(this.files);
    for (int round = 0; round < MAX_ROUNDS && !output.complaints().isEmpty(); round++) {
      output.complaints().stream()
          .filter(each -> files.containsKey(each.file()))
          .collect(
              Collectors.groupingBy(Javac.Complaint::file, LinkedHashMap::new, Collectors.toList()))
          .forEach(this::takeOut);
      output = Javac.compile(this.files);
      isFirstRound = false;
    }
  }

  public Map<String, byte[]> classes() {
    return output.classes();
  }

  /** The texts that compiled. */
  public Map<String, String> files() {
    return files;
  }

  public List<Removal> removals() {
    return removals;
  }

  private void takeOut(String file, List<Javac.Complaint> complaints) {
    String text = files.get(file);
    Syntax syntax = Syntax.ofFile(text);
    List<Tree> members = new ArrayList<>(syntax.unit().getImports());
    members.addAll(syntax.topClasses());
    syntax.all(ClassTree.class).stream()
        .filter(type -> !type.getSimpleName().isEmpty())
        .forEach(type -> members.addAll(type.getMembers()));
    Splices splices = new Splices();
    // A class lacks a method if that method's heading is wrong, and the heading says more.
    List<Javac.Complaint> others =
        complaints.stream().filter(it -> !it.message().code().equals(LACKS_A_METHOD)).toList();
    for (Javac.Complaint complaint : others.isEmpty() ? complaints : others) {
      Predicate<Tree> holdsIt =
          tree ->
              syntax.start(tree) <= complaint.position() && complaint.position() < syntax.end(tree);
      Tree member =
          members.stream().filter(holdsIt).reduce((outer, inner) -> inner).orElse(syntax.unit());
      int bodyLine = 0;
      if (member instanceof MethodTree method
          && method.getBody() != null
          && (holdsIt.test(method.getBody()) || isInItsModifiers(complaint, method, syntax))
          // A constructor that has to call super(…) cannot do with just a throw.
          && !text.startsWith(Uncompiled.BODY, syntax.start(method.getBody()))) {
        if (!holdsIt.test(method.getBody())) {
          boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
          splices.replace(
              syntax.start(method),
              Math.max(syntax.start(method), syntax.end(method.getModifiers())),
              isStatic ? "public static " : "public ");
        }
        splices.replace(syntax.start(method.getBody()), syntax.end(method), Uncompiled.BODY);
        bodyLine = Line.at("", text, syntax.start(method.getBody())).number();
      } else {
        splices.replace(Math.max(0, syntax.start(member)), syntax.end(member), "");
      }
      Stream<Tree> named =
          bodyLine > 0
              ? Stream.of(member)
              : Stream.concat(Syntax.all(MethodTree.class, member).stream(), Stream.of(member));
      CompileError cause =
          lostMemberOf(member, syntax).map(Removal::cause).orElseGet(() -> cause(file, complaint));
      removals.add(new Removal(file, named.map(syntax::fullName).toList(), bodyLine, cause));
    }
    files.put(file, splices.applyTo(text));
  }

  /** The rest of such a heading can stay, and an interface may need it. */
  private static boolean isInItsModifiers(
      Javac.Complaint complaint, MethodTree method, Syntax syntax) {
    return !Syntax.isATest(method)
        && (complaint.position() < syntax.end(method.getModifiers())
            || complaint.message().code().equals("override.weaker.access"));
  }

  /** A class may not do without a member that could not be parsed. */
  private Optional<Removal> lostMemberOf(Tree type, Syntax syntax) {
    return removals.stream()
        .filter(it -> type instanceof ClassTree && it.file().isEmpty())
        .filter(it -> it.names().get(0).startsWith(syntax.fullName(type) + "."))
        .findFirst();
  }

  /** A complaint that follows from an earlier removal is not the error. */
  private CompileError cause(String file, Javac.Complaint complaint) {
    JavacMessage message = complaint.message();
    String subject = message.argument(message.isUnknownName() ? "name" : "found");
    Optional<Removal> earlier =
        subject.isEmpty() ? Optional.empty() : removalOf(List.of(Program.lastName(subject)));
    if (earlier.isEmpty() && !isFirstRound) {
      earlier = removalOf(List.of(message.text().split("\\W+"))).or(() -> lastRemovalFrom(file));
    }
    if (earlier.isPresent()) {
      return earlier.get().cause();
    }
    String text = files.get(file);
    return new CompileError(file, text, complaint.position(), complaint.message())
        .in(originals.getOrDefault(file, text));
  }

  private Optional<Removal> removalOf(List<String> names) {
    return removals.stream()
        .filter(it -> it.bodyLine() == 0)
        .filter(it -> it.names().stream().map(Program::lastName).anyMatch(names::contains))
        .findFirst();
  }

  /** Taking out a body upsets nothing else, unless it is a constructor's. */
  private Optional<Removal> lastRemovalFrom(String file) {
    return removals.stream()
        .filter(it -> it.file().equals(file))
        .filter(
            it ->
                it.bodyLine() == 0 || it.names().stream().anyMatch(name -> name.endsWith("<init>")))
        .reduce((first, later) -> later);
  }
}
