package breadcrumbs.source;

import breadcrumbs.source.Fragment.Origin;
import breadcrumbs.source.Fragment.Span;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Java files as a {@link Program}. */
public final class JavaFileProgram {
  /** What a starter calls the method that runs its checks. */
  public static final String RUN_THE_CHECKS = "runTheChecks";

  private final List<Fragment> fragments = new ArrayList<>();
  private final Map<String, Map<Integer, Line>> lines = new LinkedHashMap<>();

  private final Map<ClassTree, String> fullNames = new HashMap<>();
  private final AnswerClasses answers;

  /** Each file's text is given by its name. */
  public JavaFileProgram(Map<String, String> files, List<String> functions) {
    Map<String, Syntax> parsed = new LinkedHashMap<>();
    files.forEach((name, text) -> parsed.put(name, Syntax.ofFile(text)));
    answers =
        new AnswerClasses(
            parsed.values().stream().flatMap(it -> it.topClasses().stream()).toList(), functions);
    parsed.forEach((name, syntax) -> add(name, files.get(name), syntax));
  }

  /**
   * The members of a class that holds one of these functions stand alone, as in a notebook.
   *
   * @param files each file's text by its name
   */
  public static Program of(
      Map<String, String> files,
      List<String> functions,
      Map<String, List<CompileError>> uncompiled) {
    return new JavaFileProgram(files, functions).program(uncompiled);
  }

  public Program program(Map<String, List<CompileError>> uncompiled) {
    return new Program(fragments, uncompiled, Map.of(), lines);
  }

  /** The full names of the classes, with the one that holds this answer first. */
  public List<String> classesFor(String function) {
    return answers.rankedFor(function).stream().map(fullNames::get).toList();
  }

  private void add(String file, String text, Syntax syntax) {
    Function<Tree, Span> span = tree -> new Span(file, text, syntax.start(tree), syntax.end(tree));
    for (ImportTree each : syntax.unit().getImports()) {
      fragments.add(new Fragment(Fragment.Kind.IMPORT, List.of(), "", span.apply(each)));
    }
    Map<Integer, Line> numbered = new HashMap<>();
    text.lines()
        .forEach(
            line -> numbered.put(numbered.size() + 1, new Line(file, numbered.size() + 1, line)));
    Tree inPackage = syntax.unit().getPackageName();
    for (ClassTree type : syntax.topClasses()) {
      fullNames.put(type, (inPackage == null ? "" : inPackage + ".") + type.getSimpleName());
      lines.put(fullNames.get(type), numbered);
      boolean holdsAnswers =
          answers.functions().stream().anyMatch(function -> answers.holds(type, function));
      for (Tree member : holdsAnswers ? type.getMembers() : List.of(type)) {
        if (!runsTheChecks(member) && !(holdsAnswers && answers.isSuperseded(member, type))) {
          add(member, span.apply(member), holdsAnswers ? Origin.MEMBER : Origin.TOP_LEVEL);
        }
      }
    }
  }

  /** A starter's own main is not the answer to a question about main. */
  static boolean runsTheChecks(Tree member) {
    return member instanceof MethodTree
        && Syntax.all(MemberSelectTree.class, member).stream()
            .anyMatch(call -> Syntax.nameOf(call).equals(RUN_THE_CHECKS));
  }

  private void add(Tree member, Span span, Origin origin) {
    if (member instanceof BlockTree) {
      int brace = span.source().indexOf('{', span.start());
      Span block = new Span(span.place(), span.source(), brace, span.end());
      fragments.add(new Fragment(Fragment.Kind.STATEMENT, List.of(), "", block));
    } else if (span.end() > span.start()) {
      Fragment.Kind kind =
          member instanceof MethodTree
              ? Fragment.Kind.METHOD
              : member instanceof VariableTree ? Fragment.Kind.VARIABLE : Fragment.Kind.TYPE;
      fragments.add(new Fragment(kind, List.of(Syntax.declaredBy(member)), "", span, origin));
    }
  }
}
