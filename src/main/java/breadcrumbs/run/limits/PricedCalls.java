package breadcrumbs.run.limits;

import static breadcrumbs.run.limits.PricedCalls.Operands.BOTH;
import static breadcrumbs.run.limits.PricedCalls.Operands.FIRST_OF_TWO;
import static breadcrumbs.run.limits.PricedCalls.Operands.FIRST_TWO_OF_THREE;
import static breadcrumbs.run.limits.PricedCalls.Operands.LAST;
import static breadcrumbs.run.limits.PricedCalls.Operands.NONE;
import static breadcrumbs.run.limits.PricedCalls.Operands.RESULT;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.POP;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Which of the JDK's methods pay which of the {@link StepPrices}. The first line that fits counts.
 */
final class PricedCalls {
  /** What a price is given, and the instructions that copy that to the top of the stack. */
  enum Operands {
    NONE,
    RESULT(DUP),
    LAST(DUP),
    BOTH(DUP2),
    FIRST_OF_TWO(DUP2, POP),
    FIRST_TWO_OF_THREE(DUP_X2, POP, DUP2_X1);

    @SuppressWarnings("ImmutableEnumChecker") // Nothing changes it.
    final int[] copying;

    Operands(int... copying) {
      this.copying = copying;
    }
  }

  /** The price is the name of a method of StepPrices or StepLimit. */
  record Line(Pattern calls, String price, Operands operands) {}

  private static final String COLLECTION = "java/util/\\w+";
  private static final String TEXT = "java/lang/String(Builder|Buffer)?";
  private static final String BIG = "java/math/Big\\w+";
  private static final String FILE_STREAM =
      "java/io/(File(Reader|Writer|\\w+Stream)|Print\\w+|RandomAccessFile)";
  private static final String FILE_USER = "java/util/Scanner|static java/nio/file/Files";
  private static final String TOOLS = "static java/util/(Arrays|Collections)";

  /** In these patterns, O is one object or array among a method's parameters or as its result. */
  private static final List<Line> LINES =
      List.of(
          line(COLLECTION, "contains|indexOf|lastIndexOf", "O", ".", "search", BOTH),
          line(TEXT, "contains|indexOf|lastIndexOf", "O", ".", "search", BOTH),
          line("java/io/PrintStream", "print.*|format", ".*", ".*", "print", NONE),
          line(FILE_STREAM, "<init>", "Ljava/(lang/String|io/File);.*", "V", "open", NONE),
          line(FILE_USER, "<init>|new.*", "Ljava/(io/File|nio/file/Path);.*", ".*", "open", NONE),
          line(COLLECTION, "containsKey", "O", "Z", "lookUp", BOTH),
          line(COLLECTION, "(add|offer)(First|Last)?|push", "O", ".*", "grow", BOTH),
          line(COLLECTION, "put", "OO", "O", "grow", FIRST_TWO_OF_THREE),
          line("java/util/BitSet", "set|flip", "I", "V", "widen", BOTH),
          line(COLLECTION, "get", "I", "O", "walk", BOTH),
          line(COLLECTION, "remove", "I", "O", "shift", BOTH),
          line(COLLECTION, "remove", "O", "Z", "find", BOTH),
          line(COLLECTION, "add", "IO", "V", "shift", FIRST_TWO_OF_THREE),
          line(TOOLS, "sort", "O", "V", "sort", LAST),
          line(TOOLS, "sort", "OO", "V", "sort", FIRST_OF_TWO),
          line(COLLECTION, "sort", "O", "V", "sort", FIRST_OF_TWO),
          line("(static )?" + COLLECTION, ".*", "Ljava/util/(Collection|Map);", ".*", "copy", LAST),
          line(TOOLS, "reverse|shuffle", "O", "V", "copy", LAST),
          line(COLLECTION, "toArray", "", "O", "copy", LAST),
          line(TOOLS, "frequency", "OO", "I", "copy", FIRST_OF_TWO),
          line(TOOLS, "equals", "OO", "Z", "make", LAST),
          line("java/util/\\w*List", "equals", "O", "Z", "match", BOTH),
          line("java/util/Array\\w+|" + TEXT, "<init>", "I", "V", "move", LAST),
          line(TEXT, "<init>", "O", "V", "make", LAST),
          line(COLLECTION, "containsValue", "O", "Z", "copy", FIRST_OF_TWO),
          line(TOOLS, "fill", "O([BCFISZ]|O)", "V", "make", FIRST_OF_TWO),
          line("static java/lang/System", "arraycopy", ".*", "V", "move", LAST),
          line(TEXT, "append", "O", "O", "make", LAST),
          line(TEXT, "insert", "I([CI]|O)", "O", "shift", FIRST_TWO_OF_THREE),
          line(TEXT, "deleteCharAt", "I", "O", "shift", BOTH),
          line(COLLECTION + "|java/lang/Object", "toString", "", "O", "read", RESULT),
          line(TEXT, "split|matches", "O", ".*", "read", FIRST_OF_TWO),
          line(TEXT, "reverse|replace.*|to(Upper|Lower)Case", "(?!II).*", "O", "read", RESULT),
          line(
              "static java/(lang/String|util/Arrays)",
              "valueOf|join|format|.*oString",
              ".*",
              "O",
              "read",
              RESULT),
          line(BIG, "multiply|divide|mod|remainder|gcd", "O", "O", "multiply", BOTH),
          line(BIG, "toString", "", "O", "spell", LAST),
          line(BIG, "pow", ".*", "O", "spell", RESULT),
          line(BIG + "|" + TEXT, "(?!append|insert|delete|replace).*", ".*", "O", "make", RESULT),
          line(TOOLS + "|\\[.*", "copyOf.*|clone", ".*", "O", "make", RESULT));

  /** These pay a fixed price as well, for the pattern that they read or match. */
  private static final Pattern PARSING =
      Pattern.compile(
          "java/util/(Scanner|regex/\\w+)\\..*|java/lang/String\\.(format.*|matches|split|replace(All|First))");

  private static final Map<String, Optional<Line>> FOUND = new ConcurrentHashMap<>();

  private PricedCalls() {}

  private static Line line(
      String owner,
      String name,
      String parameters,
      String result,
      String price,
      Operands operands) {
    String object = "(?:\\[*L[^;]+;|\\[+[A-Z])";
    String descriptor = ("\\(" + parameters + "\\)" + result).replace("O", object);
    return new Line(
        Pattern.compile("(" + owner + ")\\.(" + name + ")" + descriptor), price, operands);
  }

  static boolean parses(String owner, String name) {
    return PARSING.matcher(owner + "." + name).matches();
  }

  /** Whether the JDK makes a stream here out of something else. */
  static boolean startsAStream(boolean isStatic, String owner, String descriptor) {
    return descriptor.matches(".*\\)Ljava/util/stream/(Int|Long|Double)?Stream;")
        && owner.startsWith("java/")
        && (isStatic || !owner.startsWith("java/util/stream/"));
  }

  /** Nothing if the call is free. */
  static Optional<Line> of(boolean isStatic, String owner, String name, String descriptor) {
    if (!owner.startsWith("java/") && !owner.startsWith("[")) {
      return Optional.empty();
    }
    return FOUND.computeIfAbsent(
        (isStatic ? "static " : "") + owner + "." + name + descriptor,
        call -> LINES.stream().filter(line -> line.calls().matcher(call).matches()).findFirst());
  }
}
