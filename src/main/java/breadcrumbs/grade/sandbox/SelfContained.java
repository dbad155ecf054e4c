package breadcrumbs.grade.sandbox;

import breadcrumbs.grid.Point;
import breadcrumbs.run.KernelMethods;
import breadcrumbs.run.junit.JunitRun;
import breadcrumbs.run.limits.Chance;
import breadcrumbs.run.limits.FirstElementCache;
import breadcrumbs.run.limits.StepLimit;
import breadcrumbs.run.limits.StepPrices;
import breadcrumbs.tutor.repair.FileChanges;
import breadcrumbs.tutor.repair.Switches;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Tells code that only computes and prints. It can leave nothing in its JVM, and find nothing that
 * other code left. Whatever is not listed here may do either.
 *
 * @param childsOwn the classes of ours that a child starts with; any other comes hollow, or not at
 *     all
 */
record SelfContained(Set<String> childsOwn) {
  private static final String HARMLESS =
      """
      java.lang.(Object|Record|Enum|Comparable|Iterable|Runnable|Math|String(Builder)?)\\#.*
      | java.lang.(CharSequence|Character|Boolean|Number|Byte|Short|Integer|Long|Float|Double)\\#.*
      | (java|jdk).[\\w.]*(Throwable|Exception|Error)\\#.*
      | java.lang.System\\#(in|out|err|arraycopy|lineSeparator|nanoTime|currentTimeMillis)
      | java.lang.Class\\#(desiredAssertionStatus|getName|getSimpleName)
      | java.lang.(invoke.(LambdaMetafactory|StringConcatFactory)|runtime.\\w+)\\#.*
      | java.io.PrintStream\\#(print\\w*|format|flush)
      | java.util.(\\w*(List|Set|Map|Queue|Deque|Iterator)|Map.Entry|Stack|Collections?|Arrays)\\#.*
      | java.util.(Objects|Optional\\w*|Comparator|Random|Scanner|StringJoiner)\\#.*
      | java.(math.\\w+|util.(function.\\w+|regex.\\w+|stream.(\\w*Stream|Collectors)))\\#.*
      | \\[.*\\#clone
      | (%s|%s|%s|%s|%s|%s.\\w+)\\#.*
      | %s\\#(at|next|insertionBy|start|look)
      | %s\\#undo
      """;
  private static final Pattern HARMLESS_MEMBER =
      Pattern.compile(
          HARMLESS.formatted(
              KernelMethods.class.getName(),
              StepLimit.class.getName(),
              StepPrices.class.getName(),
              FirstElementCache.class.getName(),
              Chance.class.getName(),
              Point.class.getPackageName(),
              Switches.class.getName(),
              FileChanges.class.getName()),
          Pattern.COMMENTS);

  /** Either would run the code on a thread that outlives its call. */
  private static final Pattern LATER = Pattern.compile("finalize|parallel");

  /** The tags of a class file's references to fields and methods (JVM Specification, 4.4.2). */
  private static final Set<Integer> REFERENCES = Set.of(9, 10, 11);

  /** The learner's classes, this one among them, are given by name. */
  boolean accepts(byte[] classFile, Set<String> learners) {
    return !LATER.matcher(new String(classFile, StandardCharsets.ISO_8859_1)).find()
        && membersNamedBy(new ClassReader(classFile)).stream()
            .map(member -> member.replace('/', '.'))
            .allMatch(member -> isHarmless(member, learners));
  }

  private boolean isHarmless(String member, Set<String> learners) {
    String owner = member.substring(0, member.indexOf('#'));
    boolean isHollow =
        owner.startsWith("breadcrumbs.")
            && !childsOwn.contains(owner)
            && !owner.startsWith(JunitRun.class.getPackageName());
    return learners.contains(owner) || isHollow || HARMLESS_MEMBER.matcher(member).matches();
  }

  /** Each as Class#name. An interface counts as a whole, since its default methods come with it. */
  private static List<String> membersNamedBy(ClassReader file) {
    List<String> members = new ArrayList<>();
    Stream.of(file.getInterfaces()).forEach(name -> members.add(name + "#"));
    char[] buffer = new char[file.getMaxStringLength()];
    for (int i = 1; i < file.getItemCount(); i++) {
      int at = file.getItem(i);
      if (at > 0 && REFERENCES.contains(file.readByte(at - 1))) {
        int nameAndType = file.getItem(file.readUnsignedShort(at + 2));
        members.add(file.readClass(at, buffer) + "#" + file.readUTF8(nameAndType, buffer));
      }
    }
    return members;
  }
}
