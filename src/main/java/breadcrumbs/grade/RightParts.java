package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.grade.FunctionMarker.Result;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.Assessor;
import com.sun.source.tree.MethodTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Tests an answer with the teacher's versions of the earlier parts that went wrong, as an exam
 * does.
 */
record RightParts(List<Exercise> parts) {
  /** Anything else may be the stand-in's own trouble, and to tell of it would show its code. */
  private static final Set<Kind> OF_CODE_THAT_RAN =
      Set.of(Kind.PASSED, Kind.FAILS_A_TEST, Kind.THREW, Kind.OVERFLOWED, Kind.NEVER_ENDS);

  /** Nothing unless they help. */
  Optional<Result> betterThan(Result own) {
    Assessor it = own.marker().assessor();
    if (parts.isEmpty() || own.verdict().passed() || it.exercise().suite().isEmpty()) {
      return Optional.empty();
    }
    Program program = it.program();
    for (Exercise part : parts) {
      program = with(part, program);
    }
    Assessor helped =
        new Assessor(it.exercise(), it.function(), program, it.runner(), it.others(), it.seed());
    return Optional.of(new FunctionMarker(helped, own.marker().build()).mark())
        .filter(result -> OF_CODE_THAT_RAN.contains(result.verdict().kind()))
        .filter(result -> !own.earnsMoreThan(result))
        .filter(
            result ->
                result.earnsMoreThan(own) || !OF_CODE_THAT_RAN.contains(own.verdict().kind()));
  }

  private static Program with(Exercise part, Program program) {
    Map<Boolean, String> code = StandIn.byWhetherImports(part);
    List<List<String>> headings =
        Syntax.ofMembers(code.get(false)).members().stream()
            .map(it -> Syntax.parameterTypes((MethodTree) it))
            .toList();
    List<Fragment> replaced =
        program.of(Fragment.Kind.TYPE).stream()
            .filter(type -> type.names().contains(Program.ownerOf(part.function())))
            .map(
                type ->
                    type.replacing(
                        type.syntax().all(MethodTree.class).stream()
                            .filter(it -> type.syntax().fullName(it).equals(part.function()))
                            .filter(it -> headings.contains(Syntax.parameterTypes(it)))
                            .toList(),
                        code.get(false)))
            .toList();
    Fragment imports = Fragment.given(Fragment.Kind.IMPORT, "", part.function(), code.get(true));
    var uncompiled = new HashMap<>(program.uncompiled());
    uncompiled.remove(part.function());
    return new Program(
        program.plus(replaced).plus(List.of(imports)).fragments(),
        uncompiled,
        program.unresolved(),
        program.lines());
  }
}
