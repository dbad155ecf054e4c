package breadcrumbs.master.release;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.master.Master;
import breadcrumbs.master.MasterCell;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.DeclaredMethod;
import breadcrumbs.master.question.MasterFlaw;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses a handout that still holds something of the teacher's. */
record LeakCheck(Master master) {
  /** Less code than this could be anybody's. */
  private static final int TELLING_CODE = 24;

  private static final int TELLING_INPUT = 8;
  private static final double MOST = 0.8;
  private static final Pattern HEADING =
      Pattern.compile(
          "(?!(if|else|for|while|switch|catch)\\b)(@\\w+|[\\w<>\\[\\],.]+\\([\\w<>\\[\\],.?]*\\)(throws[\\w,.]+)?)");

  /** What can be told from the master's code alone. */
  void requireNoneInCode() {
    master.markedMethods().forEach(this::requireMarkers);
    for (MethodQuestion question : master.questions(MethodQuestion.class)) {
      question.task().rule().ifPresent(rule -> requireOpenRule(question, rule.name()));
    }
  }

  private void requireMarkers(MethodQuestion question) {
    for (MasterCell cell : master.cells()) {
      for (Fragment fragment : cell.fragments()) {
        for (DeclaredMethod method : DeclaredMethod.in(fragment, question.name())) {
          if (method.signature().equals(question.method().signature())
              && method.tree().getBody() != null
              && !master.secrets().holds(fragment)
              && cell.solutions().stream()
                  .noneMatch(it -> it.overlaps(method.start(), method.end()))) {
            throw MasterFlaw.of(
                    "%s would be handed out as it is, so its stub passes or gives it away. Put its"
                        + " body between // BEGIN SOLUTION and // END SOLUTION, or delete this copy.",
                    method.name())
                .in(cell.place());
          }
        }
      }
    }
  }

  private void requireOpenRule(MethodQuestion question, String rule) {
    List<Fragment> others =
        question.program().fragments().stream()
            .filter(
                it ->
                    master.questions(CodeQuestion.class).stream()
                        .noneMatch(q -> q.solution() == it))
            .toList();
    List<Fragment> definitions = question.program().definitionsOf(rule);
    if (question.program().neededBy(definitions).contains(question.solution())
        && !definitions.contains(question.solution())) {
      throw MasterFlaw.of(
              "The rule %s calls %s, which students do not get. Use the solution's answer, which is"
                  + " the rule's last parameter but one.",
              rule, question.name())
          .in(definitions.get(0).span().place());
    }
    for (Fragment needed : Program.of(others).neededBy(definitions)) {
      if (!master.secrets().given().contains(needed)) {
        throw MasterFlaw.of(
                "Markers hide %s, but the students' check needs it for the rule %s. Move it out of"
                    + " them, if it gives nothing away.",
                needed.names().get(0), rule)
            .in(needed.span().place());
      }
    }
  }

  /** Looks for copies in the prose, the comments, the hints and the code that is handed out. */
  void requireNoneIn(List<HandoutNotebook.Part> parts) {
    for (MasterCell cell : master.cells()) {
      List<String> solutions =
          cell.solutions().stream()
              .filter(it -> cell.isCode() && cell.handedOutFor(it).isEmpty())
              .map(it -> cell.text().substring(it.start(), it.end()))
              .toList();
      // A class's fields and setters are anybody's, so only most of the whole class is a copy.
      boolean isAClass =
          master.questions(SuiteQuestion.class).stream()
              .anyMatch(it -> it.askedMethod().isEmpty() && it.place().equals(cell.place()));
      for (String solution : isAClass ? List.of(String.join("", solutions)) : solutions) {
        refuse(parts, telling(solution), MOST, "the solution in " + cell.place());
      }
    }
    for (MethodQuestion question : master.questions(MethodQuestion.class)) {
      for (String mistake : question.wrongFunctions()) {
        String body = DeclaredMethod.of(mistake, question.program()).get(0).bodyText();
        List<HandoutNotebook.Part> prose = parts.stream().filter(part -> !part.isCode()).toList();
        refuse(prose, telling(body), 1, "the wrong function " + mistake);
      }
      question.hiddenExamples().forEach(input -> refuseInput(parts, question, input));
    }
  }

  /** The lines that say something, without layout or comments. Headings are no secret. */
  private List<String> telling(String code) {
    return code.lines()
        .map(line -> squeezed(line.replaceFirst("(^|\\s)//.*", "")).replaceAll("^[{}]+|[{}]+$", ""))
        .filter(line -> !line.isEmpty())
        .filter(line -> !HEADING.matcher(line).matches())
        .toList();
  }

  private static void refuse(
      List<HandoutNotebook.Part> parts, List<String> lines, double share, String what) {
    int size = lines.stream().mapToInt(String::length).sum();
    for (HandoutNotebook.Part part :
        size < TELLING_CODE ? List.<HandoutNotebook.Part>of() : parts) {
      String text = squeezed(part.text());
      if (lines.stream().filter(text::contains).mapToInt(String::length).sum() >= share * size) {
        throw MasterFlaw.of("It repeats %s, and would be handed out. Take the copy out.", what)
            .in(part.place());
      }
    }
  }

  private void refuseInput(List<HandoutNotebook.Part> parts, MethodQuestion question, Input input) {
    List<String> signs = new ArrayList<>(List.of(question.name() + "(" + input + ")"));
    for (Object value : input.values()) {
      boolean isShown =
          question.visible().stream().anyMatch(it -> it.toString().contains(ValueText.code(value)))
              || master.data().files().containsKey(String.valueOf(value));
      if (value instanceof String text && text.length() >= TELLING_INPUT && !isShown) {
        signs.add(ValueText.code(text));
        signs.add("`" + text + "`");
      }
    }
    for (HandoutNotebook.Part part : parts) {
      if (signs.stream().map(LeakCheck::squeezed).anyMatch(squeezed(part.text())::contains)) {
        throw MasterFlaw.of(
                "It shows the hidden input of %s. Take it out, or make it an example.",
                input.call(question.name()))
            .in(part.place());
      }
    }
  }

  private static String squeezed(String text) {
    return text.replaceAll("\\s+", "");
  }
}
