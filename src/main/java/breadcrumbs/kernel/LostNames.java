package breadcrumbs.kernel;

import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.source.Token;
import breadcrumbs.tutor.compile.CompileErrors;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.ExpressionSnippet;
import jdk.jshell.ImportSnippet;
import jdk.jshell.JShell;
import jdk.jshell.MethodSnippet;
import jdk.jshell.PersistentSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;

/**
 * Notices what JShell takes away in silence. A declaration that fails still removes the earlier
 * one. And a variable is compiled again when something that its declaration uses has changed, but
 * the declaration is not run again.
 */
final class LostNames {
  private final JShell shell;
  private final CellHistory history;
  private final Map<String, Loss> lost = new LinkedHashMap<>();
  private final Set<String> lostInThisCell = new LinkedHashSet<>();
  private String place = "";

  /** The cause is null if the declaration itself failed. */
  private record Loss(PersistentSnippet declaration, Snippet cause) {}

  LostNames(JShell shell, CellHistory history) {
    this.shell = shell;
    this.history = history;
    shell.onSnippetEvent(this::hear);
  }

  void beginCell(String newPlace) {
    place = newPlace;
    lostInThisCell.clear();
  }

  private void hear(SnippetEvent event) {
    Snippet snippet = event.snippet();
    boolean isDefined = event.status().isDefined();
    boolean wasDefined = event.previousStatus().isDefined();
    if (snippet.subKind() == Snippet.SubKind.ASSIGNMENT_SUBKIND
        && isDefined
        && event.exception() == null) {
      lost.remove(((ExpressionSnippet) snippet).name());
    }
    if (!(snippet instanceof PersistentSnippet declaration)
        || snippet.subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
        || event.status() == Snippet.Status.OVERWRITTEN) {
      return;
    }
    String name = declaration.name();
    if (event.causeSnippet() == null) {
      if (isDefined && event.exception() == null) {
        lost.remove(name);
      } else if (event.isSignatureChange() || lost.containsKey(name)) {
        // The very same declaration reuses its field, which keeps its value until it gets another.
        lost.put(name, new Loss(declaration, null));
        lostInThisCell.add(name);
      }
    } else if (!wasDefined
        && (event.causeSnippet() instanceof ImportSnippet || !(snippet instanceof VarSnippet))) {
      // A class comes back with what it waited for. So does a variable, with its value, once an
      // import settles a clash of names.
      if (isDefined) {
        lost.remove(name);
      }
    } else if (snippet instanceof VarSnippet && event.isSignatureChange()) {
      boolean isNews = lost.put(name, new Loss(declaration, event.causeSnippet())) == null;
      if (isNews || event.status() != event.previousStatus()) {
        lostInThisCell.add(name);
      }
    }
  }

  /** What the cell that has just ended took away. */
  Optional<String> news() {
    return describe(lostInThisCell.stream());
  }

  /** The same for an earlier cell. The compiler's errors already tell of a method. */
  Optional<String> reminder(Predicate<String> isUsed) {
    return describe(
        lost.keySet().stream()
            .filter(name -> !(lost.get(name).declaration() instanceof MethodSnippet))
            .filter(name -> !lostInThisCell.contains(name) && isUsed.test(name)));
  }

  private Optional<String> describe(Stream<String> names) {
    List<Snippet> declared = shell.snippets().toList();
    Map<String, List<Loss>> byFate =
        names
            .filter(lost::containsKey)
            .map(lost::get)
            // JShell tells of them in no fixed order.
            .sorted(Comparator.comparingInt(it -> declared.indexOf(it.declaration())))
            .collect(Collectors.groupingBy(this::fate, LinkedHashMap::new, Collectors.toList()));
    return byFate.entrySet().stream()
        .map(each -> LineWrap.wrap(sentence(each.getValue(), each.getKey())))
        .reduce((one, next) -> one + "\n" + next);
  }

  private String sentence(List<Loss> losses, String fate) {
    return list(losses.stream().map(loss -> loss.declaration().name()))
        + (losses.size() == 1 ? " was " : " were ")
        + fate
        + list(losses.stream().map(this::cellOf).distinct())
        + " again.";
  }

  private String cellOf(Loss loss) {
    String cell = history.fragmentOf(loss.declaration()).orElseThrow().span().place();
    return cell.isEmpty() ? "the declaration" : cell.equals(place) ? "this cell" : cell;
  }

  private String fate(Loss loss) {
    PersistentSnippet declaration = loss.declaration();
    boolean isDefined = shell.status(declaration).isDefined();
    if (loss.cause() == null) {
      return isDefined
          ? "left as "
              + emptyValue(declaration)
              + ", because its declaration did not finish. Once it can, run "
          : "removed, because its new declaration did not compile. Mend that, and run ";
    }
    String cause =
        loss.cause() instanceof ImportSnippet imported
            ? "of import " + imported.fullname()
            : ((PersistentSnippet) loss.cause()).name() + " changed";
    if (isDefined) {
      return "reset to " + emptyValue(declaration) + ", because " + cause + ". Run ";
    }
    if (shell.status(loss.cause()) == Snippet.Status.REJECTED) {
      return "dropped, because " + cause + " and did not compile. Mend that, and run ";
    }
    // JShell holds a var to the very class that it first had.
    if (Token.of(declaration.source()).stream().limit(2).anyMatch(it -> it.is("var"))) {
      return "dropped, because " + cause + ". Run ";
    }
    String problem =
        history.program().unresolved().getOrDefault(declaration.name(), List.of()).stream()
            .findFirst()
            .map(error -> CompileErrors.explain(error).reason())
            .orElse("The declaration no longer compiles.");
    return "dropped, because " + cause + ".\n" + problem + "\nMend that, and run ";
  }

  private static String emptyValue(Snippet variable) {
    return switch (((VarSnippet) variable).typeName()) {
      case "boolean" -> "false";
      case "byte", "short", "int", "long", "char", "float", "double" -> "0";
      default -> "null";
    };
  }

  private static String list(Stream<String> names) {
    return names.collect(Collectors.joining(", ")).replaceFirst(", ([^,]*)$", " and $1");
  }
}
