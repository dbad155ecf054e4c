package breadcrumbs.source;

import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Fragment.Origin;
import breadcrumbs.source.Fragment.Span;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/**
 * Java files as a {@link Program}. The members of a class that holds answers stand alone, as in a
 * notebook, unless they need their object.
 */
public final class JavaFileProgram {
  /** What a starter calls the method that runs its checks. */
  public static final String RUN_THE_CHECKS = "runTheChecks";

  private record File(String name, String text, Syntax syntax) {
    File(String name, String text) {
      this(name, text, Syntax.ofFile(text));
    }

    String inPackage() {
      return Objects.toString(syntax.unit().getPackageName(), "");
    }

    Span span(Tree tree) {
      return new Span(name, text, syntax.start(tree), syntax.end(tree));
    }
  }

  private final List<Fragment> fragments = new ArrayList<>();
  private final Map<String, Map<Integer, Line>> lines = new LinkedHashMap<>();
  private final Map<ClassTree, File> classes = new LinkedHashMap<>();
  private final Set<String> qualifiers = new TreeSet<>();
  private final Set<String> opened = new HashSet<>();
  private final AnswerClasses answers;
  private final Set<String> given;
  private final boolean isForTests;

  /**
   * Each file's text is given by its name.
   *
   * @param given the full names in the teacher's code, whose classes are used as they were given
   * @param isForTests which call an answer by its name alone, so that it must always stand alone
   */
  public JavaFileProgram(
      Map<String, String> files, List<String> questions, Set<String> given, boolean isForTests) {
    this.given = given;
    this.isForTests = isForTests;
    List<String> functions = questions.stream().map(Program::firstName).distinct().toList();
    List<File> all = files.keySet().stream().map(it -> new File(it, files.get(it))).toList();
    all.forEach(file -> read(withOuterNames(file, all)));
    answers = new AnswerClasses(List.copyOf(classes.keySet()), functions);
    List<ClassTree> best =
        functions.stream().flatMap(it -> answers.rankedFor(it).stream().limit(1)).toList();
    Set<String> packages =
        best.stream().map(it -> classes.get(it).inPackage()).collect(Collectors.toSet());
    // Of two classes with one name, only the first is kept.
    classes.keySet().stream()
        .sorted(
            Comparator.comparing((ClassTree it) -> !best.contains(it))
                .thenComparing(it -> !packages.contains(classes.get(it).inPackage())))
        .forEach(this::add);
    qualifiers.addAll(opened);
    fragments.forEach(it -> qualifiers.removeAll(it.names()));
    qualifiers.forEach(name -> fragments.add(ClassText.alias(name)));
  }

  public static Program of(
      Map<String, String> files,
      List<String> functions,
      Map<String, List<CompileError>> uncompiled) {
    return new JavaFileProgram(files, functions, Set.of(), true).program(uncompiled);
  }

  public Program program(Map<String, List<CompileError>> uncompiled) {
    Map<String, List<CompileError>> asTheyStand = new HashMap<>();
    new TreeMap<>(uncompiled)
        .forEach(
            (name, errors) -> {
              String[] parts = name.split("\\.", 2);
              asTheyStand.putIfAbsent(
                  opened.contains(parts[0]) ? parts[parts.length - 1] : name, errors);
            });
    return new Program(fragments, asTheyStand, Map.of(), lines);
  }

  /** The full names of the classes, with the one that holds this answer first. */
  public List<String> classesFor(String function) {
    return answers.rankedFor(Program.firstName(function)).stream().map(this::fullName).toList();
  }

  private String fullName(ClassTree type) {
    String inPackage = classes.get(type).inPackage();
    return (inPackage.isEmpty() ? "" : inPackage + ".") + type.getSimpleName();
  }

  /** A copy has no packages to import from, so the Suit of cards.Card.Suit becomes Card.Suit. */
  private static File withOuterNames(File file, List<File> all) {
    List<String> imports =
        file.syntax().unit().getImports().stream()
            .map(it -> it.getQualifiedIdentifier().toString())
            .toList();
    Map<String, String> inFull = new HashMap<>();
    for (File other : imports.isEmpty() ? List.<File>of() : all) {
      for (ClassTree type : other.syntax().all(ClassTree.class)) {
        String owner = other.syntax().fullName(type) + ".";
        String from = other.inPackage() + "." + owner;
        // In the copy, a Path of the learner's would hide the one that this file imports.
        imports.stream()
            .filter(it -> it.startsWith("java.") && it.endsWith("." + type.getSimpleName()))
            .forEach(it -> inFull.put(Program.lastName(it), it));
        type.getMembers().stream()
            .filter(it -> type.getKind() == Tree.Kind.INTERFACE || canBeImported(it))
            .map(Syntax::declaredBy)
            .filter(name -> imports.contains(from + name) || imports.contains(from + "*"))
            .forEach(name -> inFull.put(name, owner + name));
      }
    }
    String text = LibraryNames.qualified(file.syntax(), inFull).applyTo(file.text());
    return text.equals(file.text()) ? file : new File(file.name(), text);
  }

  private static boolean canBeImported(Tree member) {
    return Syntax.all(ModifiersTree.class, member).stream()
        .limit(1)
        .map(ModifiersTree::getFlags)
        .anyMatch(
            flags ->
                !flags.contains(Modifier.PRIVATE)
                    && (flags.contains(Modifier.STATIC) || member instanceof ClassTree));
  }

  private void read(File file) {
    for (ImportTree each : file.syntax().unit().getImports()) {
      fragments.add(new Fragment(Kind.IMPORT, List.of(), "", file.span(each), Origin.MEMBER));
    }
    Map<Integer, Line> numbered = new HashMap<>();
    file.text()
        .lines()
        .forEach(
            it ->
                numbered.put(numbered.size() + 1, new Line(file.name(), numbered.size() + 1, it)));
    for (ClassTree type : file.syntax().topClasses()) {
      if (type.getMembers().size() != 1 || !runsTheChecks(type.getMembers().get(0))) {
        classes.put(type, file);
        lines.put(fullName(type), numbered);
      }
    }
  }

  private void add(ClassTree type) {
    File file = classes.get(type);
    String name = fullName(type);
    fragments.removeIf(it -> it.kind() == Kind.IMPORT && isOf(it, file.inPackage(), name));
    boolean isNamedInFull =
        name.contains(".")
            && classes.values().stream()
                .anyMatch(it -> it.text().replaceAll("import [^;]*;", "").contains(name));
    if (isNamedInFull) {
      qualifiers.addAll(List.of(file.inPackage().split("\\.")));
    }
    if (answers.functions().stream().anyMatch(function -> answers.holds(type, function))
        && answers.functions().stream()
            .noneMatch(it -> given.contains(Syntax.declaredBy(type) + "." + it))
        && (isForTests || !isAnObject(type))) {
      opened.add(Syntax.declaredBy(type));
      type.getMembers().stream()
          .filter(member -> !runsTheChecks(member) && !answers.isSuperseded(member, type))
          .filter(member -> !Syntax.declaredBy(member).equals("<init>"))
          .forEach(member -> add(member, file.span(member), Origin.MEMBER));
    } else {
      add(type, file.span(type), isNamedInFull ? Origin.MEMBER : Origin.TOP_LEVEL);
    }
  }

  /** A starter is none, even if it was given a constructor: its classes are answers too. */
  private boolean isAnObject(ClassTree type) {
    return type.getMembers().stream().anyMatch(JavaFileProgram::needsItsObject)
        && type.getMembers().stream()
            .noneMatch(
                it ->
                    it instanceof ClassTree && answers.functions().contains(Syntax.declaredBy(it)));
  }

  private static boolean needsItsObject(Tree member) {
    return member instanceof MethodTree method
        && (method.getReturnType() == null
            ? !method.getParameters().isEmpty()
                || Syntax.all(StatementTree.class, method).size() > 1
            : !method.getModifiers().getFlags().contains(Modifier.STATIC)
                && Shapes.namesIn(method).contains("this"));
  }

  /** The copy has no packages, so it can import nothing of the learner's. */
  private static boolean isOf(Fragment anImport, String inPackage, String type) {
    String what = anImport.text().replaceAll("^import\\s+(static\\s)?|[\\s;]", "");
    return (what + ".").startsWith(type + ".") || what.equals(inPackage + ".*");
  }

  /** A starter's own main is not the answer to a question about main. */
  public static boolean runsTheChecks(Tree member) {
    return member instanceof MethodTree
        && Syntax.all(MemberSelectTree.class, member).stream()
            .anyMatch(call -> Syntax.nameOf(call).equals(RUN_THE_CHECKS));
  }

  private void add(Tree member, Span span, Origin origin) {
    List<String> names = List.of(Syntax.declaredBy(member));
    Kind kind =
        member instanceof MethodTree
            ? Kind.METHOD
            : member instanceof VariableTree ? Kind.VARIABLE : Kind.TYPE;
    if (member instanceof BlockTree) {
      int brace = span.source().indexOf('{', span.start());
      Span block = new Span(span.place(), span.source(), brace, span.end());
      fragments.add(new Fragment(Kind.STATEMENT, List.of(), "", block));
    } else if (span.end() > span.start()
        && (kind != Kind.TYPE
            || fragments.stream().noneMatch(it -> it.kind() == kind && it.names().equals(names)))) {
      fragments.add(new Fragment(kind, names, "", span, origin));
    }
  }
}
