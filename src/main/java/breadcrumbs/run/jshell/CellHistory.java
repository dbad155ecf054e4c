package breadcrumbs.run.jshell;

import breadcrumbs.source.BrokenMembers;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Span;
import breadcrumbs.source.JavacMessage;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.MethodSnippet;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;
import jdk.jshell.TypeDeclSnippet;
import jdk.jshell.VarSnippet;
import jdk.jshell.spi.SPIResolutionException;

/** Remembers which cell, and which line of it, each of a JShell's snippets came from. */
public final class CellHistory {
  private final JShell shell;
  private final SourceCodeAnalysis analysis;
  private final Map<Snippet, Fragment> fragments = new LinkedHashMap<>();
  private final Map<String, Map<Integer, Line>> lines = new HashMap<>();
  private final Map<String, Fragment> byClass = new HashMap<>();
  private final Map<String, List<CompileError>> uncompiled = new HashMap<>();
  private final List<String> cells = new ArrayList<>();
  private final CellVersions versions = new CellVersions();
  private String place = "";
  private CellOrder order = new CellOrder("");
  private String cell = "";
  private Span latest = new Span("", "", 0, 0);
  private int read;
  private boolean waits;
  private List<CompileError> rejected = List.of();

  /** Listens to the shell from now on. */
  public CellHistory(JShell shell) {
    this(shell, shell.sourceCodeAnalysis());
  }

  CellHistory(JShell shell, SourceCodeAnalysis analysis) {
    this.shell = shell;
    this.analysis = analysis;
    shell.snippets().forEach(this::note);
    shell.onSnippetEvent(this::hear);
  }

  /** Says that this cell is about to run, and returns the text to run. The place may be empty. */
  public synchronized String begin(String newPlace, String newCell) {
    noteUnfinished();
    place = newPlace;
    order = new CellOrder(newCell);
    cell = order.text();
    read = 0;
    rejected = List.of();
    return cell;
  }

  /** How far a cell has got, while a file that it loads is run. */
  public record Bookmark(String place, String cell, int read) {}

  public synchronized Bookmark bookmark() {
    return new Bookmark(place, order.typed(), read);
  }

  public synchronized void resume(Bookmark bookmark) {
    begin(bookmark.place(), bookmark.cell());
    read = bookmark.read();
  }

  /** Keeps a cell as it was typed, before any magic or import is taken out. */
  public synchronized void keep(String typed) {
    cells.add(typed);
  }

  public CellVersions versions() {
    return versions;
  }

  /** Every cell that was kept. */
  public synchronized List<String> cells() {
    return List.copyOf(cells);
  }

  private synchronized void hear(SnippetEvent event) {
    Snippet snippet = event.snippet();
    if (!fragments.containsKey(snippet)) {
      int before = read;
      note(snippet);
      if (event.status().isDefined()) {
        noteSuccess(fragments.get(snippet));
      } else {
        int end = read;
        waits = waitsForAClassBelow(snippet);
        read = Math.min(before, Math.max(0, end - fragments.get(snippet).text().length()));
        rejected = errorsOf(snippet);
        noteFailure(rejected);
        if (waits) {
          read = end;
          rejected = List.of();
        }
      }
    } else if (event.status().isDefined()
        && event.previousStatus() == Snippet.Status.RECOVERABLE_NOT_DEFINED) {
      noteSuccess(fragments.get(snippet));
    }
    if (event.status().isDefined() && snippet.kind() != Snippet.Kind.IMPORT) {
      SnippetWrapper wrapper = analysis.wrapper(snippet);
      WrapperLines.add(wrapper, fragments.get(snippet), lines);
      byClass.put(wrapper.fullClassName(), fragments.get(snippet));
    }
  }

  /** It may wait for a class above that is waiting in its turn, as a sealed one does. */
  private boolean waitsForAClassBelow(Snippet snippet) {
    Predicate<Snippet> isWaiting =
        it ->
            (it instanceof TypeDeclSnippet || it instanceof MethodSnippet)
                && shell.status(it) == Snippet.Status.RECOVERABLE_NOT_DEFINED
                && fragments.get(it).span().source().equals(order.typed());
    return isWaiting.test(snippet)
        && fragments.keySet().stream()
            .filter(isWaiting)
            .flatMap(it -> shell.unresolvedDependencies((DeclarationSnippet) it))
            .anyMatch(
                Syntax.ofMembers(cell.substring(read)).all(ClassTree.class).stream()
                        .map(type -> "class " + type.getSimpleName())
                        .toList()
                    ::contains);
  }

  /**
   * The rest of the cell, once, if JShell has put the last declaration by until it meets a class
   * from there. In Java their order does not matter, so that is no error.
   */
  public synchronized Optional<String> restThatIsAwaited() {
    Optional<String> rest = waits ? Optional.of(cell.substring(read)) : Optional.empty();
    waits = false;
    return rest;
  }

  /**
   * A cell ends at its first error, so the methods and classes below that are not defined either.
   */
  private void noteFailure(List<CompileError> errors) {
    if (!errors.isEmpty()) {
      BrokenMembers.declaredIn(cell.substring(read)).forEach(name -> uncompiled.put(name, errors));
    }
  }

  /** A class takes its methods with it. */
  private void noteSuccess(Fragment defined) {
    for (String name : defined.names()) {
      List<CompileError> errors = uncompiled.remove(name);
      uncompiled.keySet().removeIf(member -> member.startsWith(name + "."));
      // Where a bracket was lost, they may not have seemed to be in it.
      if (errors != null && defined.kind() == Fragment.Kind.TYPE) {
        defined
            .syntax()
            .all(Tree.class)
            .forEach(it -> uncompiled.remove(Syntax.declaredBy(it), errors));
      }
    }
  }

  private void note(Snippet snippet) {
    String source = snippet.source().strip();
    String text = withoutAddedSemicolon(source);
    int start = cell.indexOf(text, read);
    if (start >= 0) {
      read = start + text.length();
      latest = order.typedSpan(place, start, read);
    } else if (!latest.source().startsWith(text, latest.start())) {
      // From the kernel's own start-up, or changed by a magic.
      latest = new Span("", source, 0, source.length());
    }
    boolean named =
        snippet instanceof DeclarationSnippet
            && snippet.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND;
    Fragment.Kind kind =
        switch (snippet.kind()) {
          case IMPORT -> Fragment.Kind.IMPORT;
          case METHOD -> Fragment.Kind.METHOD;
          case TYPE_DECL -> Fragment.Kind.TYPE;
          default -> named ? Fragment.Kind.VARIABLE : Fragment.Kind.STATEMENT;
        };
    fragments.put(
        snippet,
        new Fragment(
            kind,
            named ? List.of(((PersistentSnippet) snippet).name()) : List.of(),
            snippet instanceof VarSnippet variable ? variable.typeName() : "",
            latest));
  }

  private String withoutAddedSemicolon(String source) {
    List<Token> tokens = cell.indexOf(source, read) < 0 ? Token.of(source) : List.of();
    return tokens.size() > 1 && tokens.get(tokens.size() - 1).is(";")
        ? source.substring(0, tokens.get(tokens.size() - 2).end())
        : source;
  }

  /** The learner's line for a line of a class that JShell made, as a stack trace names them. */
  public synchronized Optional<Line> lineOf(String className, int line) {
    return Program.lineOf(lines, className, line);
  }

  /** Where the code of such a class starts. A statement can fail on a line that JShell added. */
  public synchronized Optional<Line> firstLineOf(String className) {
    return Optional.ofNullable(byClass.get(className))
        .map(fragment -> fragment.lineAt(fragment.codeStart() - fragment.span().start()));
  }

  /** The fragment that a snippet came from. */
  public synchronized Optional<Fragment> fragmentOf(Snippet snippet) {
    return Optional.ofNullable(fragments.get(snippet));
  }

  /** Why the cell that has just ended did not compile, or else the unknown names that it uses. */
  public synchronized List<CompileError> errors() {
    noteUnfinished();
    List<CompileError> errors = new ArrayList<>(rejected);
    if (errors.isEmpty()) {
      fragments.forEach(
          (snippet, fragment) -> {
            if (fragment.span().source().equals(order.typed())
                && shell.status(snippet).isActive()) {
              errors.addAll(new SnippetErrors(shell, snippet, fragment).unknownNames());
            }
          });
    }
    return errors;
  }

  /** Why the method or class whose stand-in threw this cannot run yet. */
  public synchronized List<CompileError> errorsBehind(SPIResolutionException call) {
    return shell
        .snippets()
        .filter(
            each -> each.id().equals(String.valueOf(call.id())) && shell.status(each).isActive())
        .flatMap(each -> errorsOf(each).stream())
        .toList();
  }

  /** JShell never sees code that lacks its end, so no event tells of it. */
  private void noteUnfinished() {
    if (rejected.isEmpty()) {
      rejected = unfinished();
      noteFailure(rejected);
    }
  }

  private List<CompileError> unfinished() {
    String rest = cell.substring(read);
    if (rest.isBlank()) {
      return List.of();
    }
    SourceCodeAnalysis.Completeness state;
    synchronized (analysis) {
      state = analysis.analyzeCompletion(rest).completeness();
    }
    return state.isComplete() || state == SourceCodeAnalysis.Completeness.EMPTY
        ? List.of()
        : List.of(new CompileError(place, order.typed(), cell.length(), JavacMessage.CUT_SHORT));
  }

  private List<CompileError> errorsOf(Snippet snippet) {
    return new SnippetErrors(shell, snippet, fragments.get(snippet)).all();
  }

  /** The source of the snippet that is running, or that ran last. */
  public synchronized String running() {
    return shell.snippets().reduce((earlier, later) -> later).map(Snippet::source).orElse("");
  }

  /** Says that a snippet of the cell will not be run. */
  synchronized void passOver(String source) {
    String text = withoutAddedSemicolon(source.strip());
    read = Math.max(read, cell.indexOf(text, read) + text.length());
  }

  /** The classes of a function, of all that it needs and of what sets its variables up. */
  public List<String> homesOf(String function, Program program) {
    return classesOf(program.withSetUp(program.definitionsOf(function), List.of(function)));
  }

  /** The classes that JShell made of these definitions, the latest first. */
  public synchronized List<String> classesOf(List<Fragment> definitions) {
    List<String> classes = new ArrayList<>();
    fragments.forEach(
        (snippet, fragment) -> {
          if (definitions.contains(fragment) && shell.status(snippet).isDefined()) {
            classes.add(0, analysis.wrapper(snippet).fullClassName());
          }
        });
    return classes;
  }

  /** The code as it stands now. */
  public synchronized Program program() {
    uncompiled
        .entrySet()
        .removeIf(
            it -> versions.hasLost(it.getValue().get(0).place(), Program.firstName(it.getKey())));
    List<Fragment> active = new ArrayList<>();
    Map<String, List<CompileError>> unresolved = new HashMap<>();
    fragments.forEach(
        (snippet, fragment) -> {
          Snippet.Status status = shell.status(snippet);
          if (status.isActive()) {
            active.add(fragment);
          }
          if (status.isActive() && status != Snippet.Status.VALID) {
            fragment.names().forEach(name -> unresolved.put(name, errorsOf(snippet)));
          }
        });
    return new Program(active, Map.copyOf(uncompiled), unresolved, Map.copyOf(lines));
  }
}
