package breadcrumbs.tutor.repair;

import breadcrumbs.run.limits.ClassFile;
import breadcrumbs.run.limits.StepInstrumenter;
import breadcrumbs.source.Javac;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.TypedCode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/** A compiled {@link Schema}: any of its edits can be run, alone or with those of other slots. */
public final class Mutants {
  private static final int MAX_ROUNDS = 6;
  private static final int BESIDE = 4;
  private static final Pattern FROM_AFAR =
      Pattern.compile("^var\\.|final|const|lambda|prob\\.found");
  private static final Pattern VARIABLE = Pattern.compile("^variable (\\w+)");

  private final Slots slots;
  private final List<Edit> edits;
  private final IdentityHashMap<Edit, int[]> switches = new IdentityHashMap<>();
  private final Map<String, byte[]> classes;
  private final boolean keepsState;

  private Mutants(Slots slots, List<Edit> edits, Map<String, byte[]> compiled) {
    this.slots = slots;
    this.edits = edits;
    for (Edit edit : edits) {
      int number = switches.size() + 1;
      switches.put(edit, new int[] {slots.holding(edit), edit.isAnInsertion() ? -number : number});
    }
    this.classes = compiled;
    this.keepsState = !slots.code().lastingVariables().isEmpty();
  }

  /** Edits that have no slot, or that do not compile, are left out. The likeliest come first. */
  public static Mutants of(Slots slots, String function, List<Edit> wanted) {
    List<Edit> edits = wanted.stream().filter(edit -> slots.holding(edit) >= 0).toList();
    for (int round = 1; ; round++) {
      Schema schema = new Schema(slots, function, edits);
      Javac.Output output = CodeCopy.compile(schema.text());
      if (output.complaints().isEmpty()) {
        try {
          Map<String, byte[]> classes = StepInstrumenter.fit(output.classes());
          classes.replaceAll((name, file) -> ClassFile.rewrite(file, 0, Mutants::fit));
          return new Mutants(slots, edits, classes);
        } catch (MethodTooLargeException withTheStepCounter) {
          if (edits.isEmpty()) {
            throw withTheStepCounter;
          }
          return of(slots, function, fewer(edits));
        }
      }
      if (edits.isEmpty()) {
        throw new IllegalStateException(
            "The tutor's copy does not compile: " + output.complaints().get(0).message().text());
      }
      Set<Edit> culprits = Collections.newSetFromMap(new IdentityHashMap<>());
      for (List<Javac.Complaint> alike :
          output.complaints().stream()
              .collect(Collectors.groupingBy(each -> each.message().text()))
              .values()) {
        culprits.addAll(culprits(alike, schema, edits, slots.code()));
      }
      edits =
          round == MAX_ROUNDS || culprits.isEmpty()
              ? List.of()
              : edits.stream().filter(edit -> !culprits.contains(edit)).toList();
    }
  }

  private static void fit(ClassNode type) {
    ClassFile.withABody(type).forEach(FileGuard::fit);
    Restartable.fit(type);
  }

  /**
   * The edits that hold these complaints. But if the learner's own code has one too, an edit has
   * upset it from afar, by changing a variable that a lambda uses.
   */
  private static List<Edit> culprits(
      List<Javac.Complaint> alike, Schema schema, List<Edit> edits, TypedCode code) {
    List<Edit> found = new ArrayList<>();
    for (Javac.Complaint complaint : alike) {
      if (complaint.message().code().contains("limit.code")) {
        return edits.subList(fewer(edits).size(), edits.size());
      }
      if (schema.editsAt(complaint.position()).isEmpty()
          && FROM_AFAR.matcher(complaint.message().code()).find()) {
        Matcher named = VARIABLE.matcher(complaint.message().text());
        String name =
            named.find()
                ? named.group(1)
                : schema.text().substring(complaint.position()).split("\\W", 2)[0];
        Pattern write =
            Pattern.compile(
                "(\\+\\+|--)%1$s\\b|\\b%1$s\\s*([-+*/%%|&]?=(?!=)|\\+\\+|--)".formatted(name));
        edits.stream().filter(edit -> touches(edit, write, code)).forEach(found::add);
      }
    }
    return found.isEmpty()
        ? alike.stream().flatMap(each -> schema.editsAt(each.position()).stream()).toList()
        : found;
  }

  /** For a method that has outgrown the 64 KB that a class file allows. */
  private static List<Edit> fewer(List<Edit> edits) {
    return edits.subList(0, edits.size() * 2 / 3);
  }

  /** Before or after the edit, with the operators that stand beside it. */
  private static boolean touches(Edit edit, Pattern pattern, TypedCode code) {
    int from = edit.start() - BESIDE;
    int to = Math.min(code.text().length(), edit.end() + BESIDE);
    return pattern.matcher(code.text(from, to) + "\n" + edit.madeIn(code.text(), from, to)).find();
  }

  /** Those that compiled. */
  public List<Edit> edits() {
    return edits;
  }

  public Slots slots() {
    return slots;
  }

  Map<String, byte[]> classes() {
    return classes;
  }

  boolean keepsState() {
    return keepsState;
  }

  /** Whether the version gives a static variable another start. */
  boolean editsTheSetUp(List<Edit> version) {
    return version.stream().anyMatch(edit -> slots.isSetUp(switches.get(edit)[0]));
  }

  /** Whether these edits can be on together. */
  boolean allows(List<Edit> version) {
    return version.stream().allMatch(switches::containsKey)
        && version.stream().map(edit -> switches.get(edit)[0]).distinct().count() == version.size();
  }

  int[] switchesFor(List<Edit> version) {
    return version.stream().map(switches::get).flatMapToInt(Arrays::stream).toArray();
  }
}
