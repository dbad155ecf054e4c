package breadcrumbs.grade;

import breadcrumbs.check.Exercise;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Some pieces written out as one class, which the child calls through {@code Function}. */
final class Unit {
  private static final Pattern VAR = Pattern.compile("\\bvar\\b");
  private static final List<String> KERNEL_METHODS = List.of("printf", "display");
  private static final List<String> KERNEL_IMPORTS =
      List.of("util", "io", "math", "net", "util.concurrent", "util.prefs", "util.regex");

  /** A place in the student's own text. */
  record Spot(Piece piece, int offset) {}

  private final StringBuilder code = new StringBuilder("import breadcrumbs.grid.Point;\n");
  private final NavigableMap<Integer, Piece> written = new TreeMap<>();
  private final List<Piece> pieces;
  private final Map<Piece, String> varTypes;

  Unit(List<Piece> pieces, Map<Piece, String> varTypes, Exercise exercise, Piece tested) {
    this.pieces = pieces;
    this.varTypes = varTypes;
    if (tested.source.isCell()) {
      KERNEL_IMPORTS.forEach(name -> code.append("import java." + name + ".*;\n"));
    }
    pieces.stream()
        .filter(piece -> piece.kind == Piece.Kind.IMPORT)
        .forEach(piece -> write("", piece, ""));
    code.append(
            "public class "
                + Child.ENTRY
                + " implements java.util.function.Function<int[], Object> {\n")
        .append("public Object apply(int[] in) { return ")
        .append(receiver(tested) + exercise.function() + arguments(exercise) + "; }\n");
    for (String name : tested.source.isCell() ? KERNEL_METHODS : List.<String>of()) {
      if (pieces.stream().noneMatch(piece -> piece.name().equals(name))) {
        code.append("static void " + name + "(Object first, Object... rest) {}\n");
      }
    }
    writeMembersOf(null);
    code.append("}\n");
  }

  static boolean isVar(Piece piece) {
    return piece.kind == Piece.Kind.VARIABLE
        && piece.mask().matches("(?s)\\s*(final\\s+)?var\\s.*");
  }

  String code() {
    return code.toString();
  }

  /** Empty for a position in the code that was written round the pieces. */
  Optional<Spot> spotAt(long position) {
    return Optional.ofNullable(written.floorEntry((int) position))
        .filter(entry -> position <= entry.getKey() + entry.getValue().text().length())
        .map(
            entry ->
                new Spot(
                    entry.getValue(), entry.getValue().start + (int) position - entry.getKey()));
  }

  private void writeMembersOf(Piece host) {
    for (Piece piece : pieces) {
      if (piece.host == host && piece.kind != Piece.Kind.IMPORT) {
        writeMember(piece, host == null && !piece.isStatic() ? "static " : "");
      }
    }
  }

  private void writeMember(Piece piece, String modifier) {
    if (piece.kind == Piece.Kind.STATEMENT && piece.host == null) {
      write("static { try { if (true) { ", piece, " } } catch (Exception e$) {} }");
    } else if (isVar(piece) && !varTypes.containsKey(piece)) {
      // A field cannot be a var, so javac first works out its type as a local variable.
      write("static Object " + piece.name() + "; static { ", piece, " }");
    } else if (isVar(piece)) {
      code.append("static " + varTypes.get(piece) + " ");
      int at = code.length();
      write("", piece, "");
      Matcher var = VAR.matcher(piece.mask());
      var.find();
      code.replace(at, at + var.end(), " ".repeat(var.end()));
    } else {
      write(modifier, piece, "");
    }
    if (piece.kind == Piece.Kind.HOST) {
      writeMembersOf(piece);
      code.append("}\n");
    }
  }

  private void write(String before, Piece piece, String after) {
    code.append(before);
    written.put(code.length(), piece);
    // A cell's last line needs no semicolon.
    boolean needsEnd = piece.source.isCell() && !piece.mask().strip().endsWith(";");
    code.append(piece.text()).append(needsEnd ? "\n;" : "\n").append(after).append('\n');
  }

  private static String receiver(Piece tested) {
    String path = "";
    for (Piece host = tested.host; host != null; host = host.host) {
      path = host.name() + (path.isEmpty() ? "" : "." + path);
    }
    return path.isEmpty() ? "" : tested.isStatic() ? path + "." : "new " + path + "().";
  }

  private static String arguments(Exercise exercise) {
    return switch (exercise) {
      case REACHABLE -> "(new Point(in[0], in[1]), in[2])";
      case NEIGHBORS -> "(new Point(in[0], in[1]))";
      default -> "(in[0])";
    };
  }
}
