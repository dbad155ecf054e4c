package breadcrumbs.grade;

import breadcrumbs.check.Exercise;
import breadcrumbs.grade.Piece.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.tools.Diagnostic;

/**
 * Compiles one function with only the pieces that it needs. So an error elsewhere costs it nothing,
 * and scratch cells never run.
 */
final class Builder {
  private static final int MAX_PROBLEMS = 5;
  private static final int MAX_ROUNDS = 60;

  /** Either classes, or the reasons why there are none. */
  record Program(Map<String, byte[]> classes, List<Problem> problems) {}

  private final List<Piece> all;
  private final Exercise exercise;
  private final Piece tested;
  private final Set<Piece> needed = new HashSet<>();
  private final Set<Piece> dropped = new HashSet<>();
  private final Map<Piece, String> varTypes = new HashMap<>();

  Builder(List<Piece> all, Exercise exercise, Piece tested) {
    this.all = all;
    this.exercise = exercise;
    this.tested = tested;
  }

  Program build(Javac javac) throws IOException {
    all.stream().filter(Builder::isJdkImport).forEach(this::need);
    need(tested);
    for (int round = 0; round < MAX_ROUNDS; round++) {
      List<Piece> pieces =
          all.stream().filter(p -> needed.contains(p) && !dropped.contains(p)).toList();
      Optional<Piece> unclosed =
          pieces.stream()
              .filter(p -> p.kind != Kind.HOST && !Splitter.isBalanced(p.mask()))
              .findFirst();
      if (unclosed.isPresent()) {
        if (drop(unclosed.get())) {
          continue;
        }
        return failed(
            unclosed.get(),
            "The brackets in this definition do not pair up. Count each { } and ( ).");
      }
      Unit unit = new Unit(pieces, varTypes, exercise, tested);
      Javac.Output output = javac.compile(unit.code());
      if (!addMissingVariables(unit, output)
          && !learnVarType(unit, output, pieces)
          && !dropBroken(unit, output)) {
        return output.errors().isEmpty()
            ? new Program(output.classes(), List.of())
            : failed(unit, output);
      }
    }
    throw new IOException("its declarations are too tangled to sort out");
  }

  private static boolean isJdkImport(Piece piece) {
    return piece.kind == Kind.IMPORT
        && piece.mask().matches("(?s)\\s*import\\s+(static\\s+)?javax?\\..*");
  }

  private void need(Piece piece) {
    if (piece != null && needed.add(piece)) {
      need(piece.host);
      all.stream()
          .filter(other -> !needed.contains(other) && leadsTo(piece, other))
          .toList()
          .forEach(this::need);
    }
  }

  private boolean leadsTo(Piece piece, Piece other) {
    return switch (other.kind) {
      case TYPE, HOST -> piece.mentions(other.name());
      case METHOD ->
          piece.kind == Kind.HOST
              ? other.host == piece && isCalledUnseen(other)
              : piece.calls(other) || piece.isNamesakeOf(other);
      case STATEMENT -> piece.kind == Kind.VARIABLE && fills(other, piece);
      case IMPORT, VARIABLE -> false;
    };
  }

  /** Overrides, and the constructor of a class whose functions are not static. */
  private boolean isCalledUnseen(Piece method) {
    return method.text().contains("@Override")
        || List.of("equals", "hashCode", "compareTo").contains(method.name())
        || (method.name().equals(method.host.name()) && !tested.isStatic());
  }

  /** A class's initialiser, or a cell's {@code DX[0] = 1;} or {@code fillTable();}. */
  private boolean fills(Piece statement, Piece variable) {
    if (statement.host != variable.host) {
      return false;
    }
    if (statement.host != null) {
      return variable.names.stream().anyMatch(statement::mentions);
    }
    boolean isTryOut = statement.mentions("breadcrumbs") || statement.mentions(exercise.function());
    return !isTryOut
        && all.indexOf(statement) > all.indexOf(variable)
        && (statement.changes(variable)
            || all.stream()
                .anyMatch(
                    each ->
                        each.kind == Kind.METHOD
                            && statement.calls(each)
                            && each.changes(variable)));
  }

  /** Only javac can tell a use of a top-level variable from a local one of the same name. */
  private boolean addMissingVariables(Unit unit, Javac.Output output) {
    int before = needed.size();
    for (Diagnostic<?> error : output.errors()) {
      if (error.getCode().matches("compiler\\.err\\.(cant\\.resolve|doesnt\\.exist).*")) {
        String text =
            unit.code().substring((int) error.getStartPosition(), (int) error.getEndPosition());
        for (String name : text.split("\\s*\\.\\s*", -1)) {
          all.stream()
              .filter(piece -> piece.kind == Kind.VARIABLE && piece.names.contains(name))
              .reduce((earlier, later) -> later)
              .ifPresent(this::need);
        }
      }
    }
    return needed.size() > before;
  }

  /** One at a time, because a var's type may depend on the one before. */
  private boolean learnVarType(Unit unit, Javac.Output output, List<Piece> pieces) {
    Optional<Piece> next =
        pieces.stream().filter(p -> Unit.isVar(p) && !varTypes.containsKey(p)).findFirst();
    Optional<String> type =
        output.types().keySet().stream()
            .filter(end -> next.isPresent() && unit.spotAt(end).map(Unit.Spot::piece).equals(next))
            .max(Long::compare)
            .map(output.types()::get)
            .filter(name -> name.matches("[\\w.$]+(<.*>)?(\\[\\])*"));
    type.ifPresent(name -> varTypes.put(next.get(), name));
    return type.isPresent();
  }

  private boolean dropBroken(Unit unit, Javac.Output output) {
    boolean any = false;
    for (Diagnostic<?> error : output.errors()) {
      any |= unit.spotAt(error.getPosition()).map(spot -> drop(spot.piece())).orElse(false);
    }
    return any;
  }

  /** A broken last definition is never dropped: an earlier one must not rescue it. */
  private boolean drop(Piece broken) {
    boolean dispensable =
        switch (broken.kind) {
          case IMPORT -> true;
          case STATEMENT -> broken.host == null;
          case METHOD ->
              broken != tested
                  && needed.stream()
                      .filter(
                          other ->
                              other != broken
                                  && other.isNamesakeOf(broken)
                                  && !dropped.contains(other))
                      .anyMatch(
                          other ->
                              all.indexOf(other) > all.indexOf(broken)
                                  || !other.hasArityOf(broken));
          default -> false;
        };
    return dispensable && dropped.add(broken);
  }

  private Program failed(Unit unit, Javac.Output output) {
    List<Problem> problems = new ArrayList<>();
    for (Diagnostic<?> error : output.errors()) {
      unit.spotAt(error.getPosition()).ifPresent(spot -> problems.add(Problem.at(spot, error)));
    }
    if (problems.isEmpty()) {
      return failed(
          tested,
          "The method's heading is not the one that the assignment gives. Keep its types, and use"
              + " breadcrumbs.grid.Point, not a Point of your own.");
    }
    return new Program(Map.of(), problems.stream().distinct().limit(MAX_PROBLEMS).toList());
  }

  private static Program failed(Piece piece, String message) {
    int firstCode = piece.end - piece.mask().stripLeading().length();
    return new Program(Map.of(), List.of(Problem.at(new Unit.Spot(piece, firstCode), message)));
  }
}
